// Parts of Embind that every program links and no binding here needs. Emptied, they stay out of the
// page. To use one, take its line out.
const unused = {
  _embind_register_std_string: () => {},
  _embind_register_std_wstring: () => {},
  // It names types in the messages for a faulty binding, and brings printf with it.
  $getTypeName: (type) => type,
  $throwUnboundTypeError: (message) => {
    throw new TypeError(message);
  },
  // Overloads.
  $ensureOverloadTable: () => {},
  // Smart pointers and base classes.
  $attachFinalizer: (handle) => handle,
  $genericPointerToWireType: () => {},
  $downcastPointer: (pointer) => pointer,
  $upcastPointer: (pointer) => pointer,
  // Names are ours, and every host has globalThis.
  $makeLegalFunctionName: (name) => name,
  $emval_get_global: () => globalThis,
  // Classes that JavaScript extends.
  $getInheritedInstance: () => {},
};

for (const [name, stub] of Object.entries(unused)) {
  addToLibrary({ [name]: stub, [`${name}__deps`]: [] });
}
