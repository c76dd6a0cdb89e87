; Installs Mote for one user, so it needs no administrator. Pack.cmake runs this beside the files.
!if /FileExists "${NSISDIR}/Stubs/zlib-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif
!include MUI2.nsh

!define REGISTRY_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Mote"

Name "Mote"
OutFile "mote-${VERSION}-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Mote"
InstallDirRegKey HKCU "${REGISTRY_KEY}" InstallLocation
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "Mote ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Mote"
VIAddVersionKey FileDescription "Mote's installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Mote project"

!define MUI_ICON mote.ico
!define MUI_UNICON mote.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\mote.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program cannot be opened for writing, replaced or removed.
!macro RequireMoteClosed
  ${While} ${FileExists} "$INSTDIR\mote.exe"
    ClearErrors
    FileOpen $0 "$INSTDIR\mote.exe" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Mote is running. Close it, and choose Retry." /SD IDCANCEL IDRETRY +2
    Abort
  ${EndWhile}
!macroend

Section
  !insertmacro RequireMoteClosed
  ; An earlier version may have files that this one does not.
  ReadRegStr $0 HKCU "${REGISTRY_KEY}" InstallLocation
  ${If} $0 == $INSTDIR
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "mote-${VERSION}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  ; A shortcut starts in the output path, where the first Save dialog then opens.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Mote.lnk" "$INSTDIR\mote.exe"

  WriteRegStr HKCU "${REGISTRY_KEY}" DisplayName "Mote"
  WriteRegStr HKCU "${REGISTRY_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${REGISTRY_KEY}" DisplayIcon "$INSTDIR\mote.exe"
  WriteRegStr HKCU "${REGISTRY_KEY}" Publisher "The Mote project"
  WriteRegStr HKCU "${REGISTRY_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${REGISTRY_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${REGISTRY_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${REGISTRY_KEY}" NoModify 1
  WriteRegDWORD HKCU "${REGISTRY_KEY}" NoRepair 1
SectionEnd

; Settings and unsaved work in %APPDATA% stay.
Section Uninstall
  !insertmacro RequireMoteClosed
  !include removals.nsh
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Mote.lnk"
  DeleteRegKey HKCU "${REGISTRY_KEY}"
SectionEnd
