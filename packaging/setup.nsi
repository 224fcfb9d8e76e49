; The setup program. .ci/windows defines FOLDER, VERSION, KILOBYTES and OUTPUT.
; Its pages are Windows' standard controls, which every screen reader can read.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
ManifestSupportedOS all
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Pipspeak"
; This lets the Run dialog take "pipspeak host", with no change to PATH.
!define RUN_KEY "Software\Microsoft\Windows\CurrentVersion\App Paths\pipspeak.exe"

Name Pipspeak
OutFile "${OUTPUT}"
BrandingText "Pipspeak ${VERSION}"
; Saves and settings are in $LOCALAPPDATA\pipspeak, which nothing here touches.
InstallDir "$LOCALAPPDATA\Programs\Pipspeak"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_PAGE_CUSTOMFUNCTION_LEAVE CheckFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN "$INSTDIR\pipspeak.exe"
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses between them.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Farsi
LangString CloseTheGame ${LANG_ENGLISH} "Pipspeak is running. Close it, then choose Retry."
LangString CloseTheGame ${LANG_FARSI} "پیپ‌اسپیک باز است. آن را ببندید و دوباره امتحان کنید."
LangString FolderTaken ${LANG_ENGLISH} "That folder holds another program. Choose an empty one."
LangString FolderTaken ${LANG_FARSI} "در این پوشه برنامه‌ی دیگری هست. پوشه‌ای خالی انتخاب کنید."
LangString CannotWrite ${LANG_ENGLISH} "Pipspeak could not be written to that folder. Run the setup again, and choose another."
LangString CannotWrite ${LANG_FARSI} "پیپ‌اسپیک در این پوشه نوشته نشد. نصب را دوباره اجرا کنید و پوشه‌ی دیگری انتخاب کنید."

; Only what the setup wrote, since the player may keep files of their own in the folder.
!macro RemoveTheGame
  ${Do}
    ClearErrors
    Delete "$INSTDIR\pipspeak.exe"
    ${IfNot} ${FileExists} "$INSTDIR\pipspeak.exe"
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseTheGame)" /SD IDCANCEL IDRETRY`
      Abort
    ${EndIf}
  ${Loop}
  RMDir /r "$INSTDIR\_internal"
  Delete "$INSTDIR\NOTICES.txt"
!macroend

; Other programs have a folder named _internal too.
Function CheckFolder
  ${If} ${FileExists} "$INSTDIR\_internal\*.*"
  ${AndIfNot} ${FileExists} "$INSTDIR\_internal\pipspeak\*.*"
    MessageBox MB_OK|MB_ICONEXCLAMATION "$(FolderTaken)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  Call CheckFolder
  !insertmacro RemoveTheGame
  ClearErrors
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  ${If} ${Errors}
    MessageBox MB_OK|MB_ICONSTOP "$(CannotWrite)" /SD IDOK
    Abort
  ${EndIf}

  ; A file that the player names lands in their documents, and not among the program's.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Pipspeak.lnk" "$INSTDIR\pipspeak.exe"
  WriteRegStr HKCU "${RUN_KEY}" "" "$INSTDIR\pipspeak.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Pipspeak
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveTheGame
  Delete "$SMPROGRAMS\Pipspeak.lnk"
  DeleteRegKey HKCU "${RUN_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
