// Loaded before the command that quickStart.ts rehearses. It writes what V8 has compiled of each script beside it.
const [fs, vm] = ['fs', 'vm'].map((name) => process.getBuiltinModule(name));

vm.Script = class extends vm.Script {
  constructor(code, options) {
    super(code, options);
    if (!options?.filename?.endsWith('.script.js')) return;
    const compiled = `${options.filename}.${process.version}-${process.arch}`;
    process.on('exit', () => {
      // Only a whole file may have that name, as V8 trusts what it holds.
      fs.writeFileSync(`${compiled}.part`, this.createCachedData());
      fs.renameSync(`${compiled}.part`, compiled);
    });
  }
};
