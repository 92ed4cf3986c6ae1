appId: app.levelwright.editor
productName: Levelwright
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  output: release
# The build bundles every package, so none is shipped or rebuilt.
files:
  - dist/**
  - levels/**
  - starters/**
  - '!node_modules/**'
npmRebuild: false
asar: true
publish: null

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  resetAdHocDarwinSignature: true

linux:
  target: [AppImage, tar.gz]
  category: Development
  executableName: levelwright
  icon: electron/icon.png
mac:
  target: dmg
  category: public.app-category.developer-tools
  icon: electron/icon.png
win:
  target: nsis
  icon: electron/icon.png
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
