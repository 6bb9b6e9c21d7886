@echo off
rem A prompt does not wait for a program with windows, but a batch file does, and passes its exit status on.
"%~dp0Lights On.exe" --log-level=3 %*
