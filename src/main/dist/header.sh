#!/bin/sh
# The jar follows this header. Huge pages speed up the hash table, and the JVM's own log would spoil the protocol.
exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" @options@ -jar "$0" "$@"
