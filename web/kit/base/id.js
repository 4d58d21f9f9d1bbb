/** A name that no other tab or device will give. Plain HTTP has no `randomUUID`. */
export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
