export { decodeSave, encodeSave, loadSim, newGame, type SavedGame } from './saved-game.ts';
export { openSaveSlot, type SaveSlot, type SaveStorage } from './slot.ts';
