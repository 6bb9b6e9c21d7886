# Added to electron-builder's installer: puts `lights-on` on every user's PATH, and takes it off again.
# The command has a folder to itself, so that Electron's libraries are not offered to other programs.
!include LogicLib.nsh
!include WinMessages.nsh
!include WordFunc.nsh

!define ENVIRONMENT_KEY "SYSTEM\CurrentControlSet\Control\Session Manager\Environment"

# Writes the PATH back without our folder, and with ENDING after it.
!macro rewritePath ENDING
  Push $0
  Push $1
  ReadRegStr $0 HKLM "${ENVIRONMENT_KEY}" "Path"
  StrLen $1 "$0;$INSTDIR\bin;;"
  IntOp $1 $1 + 1
  # NSIS reads a string that is too long for it as an empty one. Written back, that would wipe the PATH.
  ${If} $0 == ""
  ${OrIf} $1 >= ${NSIS_MAX_STRLEN}
    MessageBox MB_OK|MB_ICONINFORMATION "The PATH is too long to be changed safely. Its entry for Lights On is $INSTDIR\bin." /SD IDOK
  ${Else}
    ${WordReplace} "$0;" ";$INSTDIR\bin;" ";" "+" $0
    StrCpy $0 $0 -1
    WriteRegExpandStr HKLM "${ENVIRONMENT_KEY}" "Path" "$0${ENDING}"
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
  ${EndIf}
  Pop $1
  Pop $0
!macroend

!macro customInstall
  !insertmacro rewritePath ";$INSTDIR\bin"
!macroend

!macro customUnInstall
  !insertmacro rewritePath ""
!macroend
