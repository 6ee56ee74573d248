#!/bin/sh
# The jar follows this header. Huge pages speed up the hash table, and the JVM's own log would spoil the protocol.
# Less inlining has the JIT finish sooner, and the search is as fast.
# Without a locale, Java can open no file whose name has a letter outside ASCII.
case "${LC_ALL:-${LC_CTYPE:-$LANG}}" in "" | C | POSIX) export LC_ALL=C.UTF-8 ;; esac
exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" @options@ -jar "$0" "$@"
