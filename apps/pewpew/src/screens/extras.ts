// The second chunk of the web build: whatever is reached only from here loads when first needed.
import { medalScore } from '@pewpew/game/proof';
import { LEVELS } from '@pewpew/game/sim';

export { flawlessReplay } from '@pewpew/game/proof';
export { ExtraScreen } from './extra-screen.tsx';

export const MEDAL_SCORES = LEVELS.map((_, index) => medalScore(index + 1));
