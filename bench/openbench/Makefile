# Builds the one file that OpenBench keeps. EVALFILE is a network to put in place of the shipped one.
EXE ?= kancil
TARGET := ../../target

.PHONY: all
all:
	cd ../.. && mvn -B -q -DskipTests -Dlauncher.extra=-Dkancil.tuning=true \
		$(if $(EVALFILE),-Dnetwork="$(EVALFILE)") clean package
	cp $(TARGET)/kancil "$(EXE)"
