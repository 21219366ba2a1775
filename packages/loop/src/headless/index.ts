export { proveGoldens } from './goldens.ts';
export { countDrawCalls, paintSimPng, proveInsideCanvas } from './paint.ts';
