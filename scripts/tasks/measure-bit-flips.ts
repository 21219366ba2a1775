// Prints what one flipped bit does to a run. The explainer's build makes the same measurement.
import { measureBitFlips, tableOf } from '../../apps/explainer/site/measure-bit-flips.ts';

console.log(tableOf(measureBitFlips()));
