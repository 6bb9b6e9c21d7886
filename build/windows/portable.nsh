# Comes before electron-builder's script for the portable .exe. That script starts the app inside the folder that it
# deletes afterwards, so whatever a command wrote to a relative path would be lost, and hands Electron the bare arguments.
# It offers no hook, so this wraps the last thing that it does before it starts the app: fetching the arguments.
!include "include\StdUtils.nsh"

Var callersFolder

# Sections run in order, so this one runs before the script changes folder.
Section
  InitPluginsDir
  System::Call "kernel32::GetCurrentDirectory(i ${NSIS_MAX_STRLEN}, t .s)"
  Pop $callersFolder
SectionEnd

!macro prepareToStart ARGUMENTS TRUNCATE
  !insertmacro _StdU_GetAllParams ${ARGUMENTS} ${TRUNCATE}
  # See main/cli/launcher.ts.
  StrCpy ${ARGUMENTS} "--from-launcher -- ${ARGUMENTS}"
  SetOutPath $callersFolder
!macroend

!undef StdUtils.GetAllParameters
!define StdUtils.GetAllParameters "!insertmacro prepareToStart"
