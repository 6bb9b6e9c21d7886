"""Runs a student's code again and logs each thing that it works out. main/stepper reads the log, and explains it."""
