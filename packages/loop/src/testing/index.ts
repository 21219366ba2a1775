export { measureAllocation } from './allocation.ts';
export { proveContrast } from './contrast.ts';
export { proveInvariants, randomPlayer, type Fuzz } from './fuzz.ts';
export { proveFrameGrouping, proveReplay, proveSnapshots, type Script } from './proofs.ts';
