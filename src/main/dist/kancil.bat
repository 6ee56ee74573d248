@echo off
setlocal
set "launcher=java"
if defined JAVA_HOME set "launcher=%JAVA_HOME%\bin\java"
"%launcher%" @options@ -jar "%~dp0kancil.jar" %*
