@echo off
rem For scripts that name this file. The command on the PATH is the program that it runs.
"%~dp0bin\lights-on.exe" %*
