# For the workflow's throwaway machine: runs `self-test` from each Windows package in release/, and leaves the MSI installed.
$ErrorActionPreference = 'Stop'
$installed = "$env:ProgramFiles\Lights On"

function Get-Release($pattern) { (Get-Item "release/$pattern").FullName }

function Invoke-AndWait($program, $arguments) {
  $status = (Start-Process -Wait -PassThru -FilePath $program -ArgumentList $arguments).ExitCode
  if ($status -ne 0) { throw "$program $arguments exited with $status." }
}

function Invoke-SelfTest($command) {
  & $command self-test
  if ($LASTEXITCODE -ne 0) { throw "$command self-test failed." }
}

function Test-OnPath { [Environment]::GetEnvironmentVariable('Path', 'Machine').Split(';') -contains "$installed\bin" }

function Assert-Installed {
  if (-not (Test-OnPath)) { throw 'lights-on is not on the PATH.' }
  if (-not (Test-Path 'HKLM:\Software\Classes\.lightson')) { throw 'A double-click would not open a profile.' }
  Invoke-SelfTest "$installed\bin\lights-on.exe"
}

Expand-Archive (Get-Release '*.zip') "$env:RUNNER_TEMP\zip"
Invoke-SelfTest "$env:RUNNER_TEMP\zip\bin\lights-on.exe"

Invoke-AndWait (Get-Release '*-portable.exe') 'self-test'

Invoke-AndWait (Get-Release '*-setup.exe') '/S'
Assert-Installed
Invoke-AndWait "$installed\Uninstall Lights On.exe" '/S'
if (Test-OnPath) { throw 'Removal left lights-on on the PATH.' }

Invoke-AndWait msiexec "/i `"$(Get-Release '*.msi')`" /qn"
Assert-Installed
"LIGHTS_ON_INSTALLED=$installed\bin\lights-on.exe" >> $env:GITHUB_ENV
