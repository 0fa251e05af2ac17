package cast

// Torch is held in RightHand. Like the Portal and the Golem it has a light,
// which is on while the server gives it the state for that.
const Torch = 0x02000F00
