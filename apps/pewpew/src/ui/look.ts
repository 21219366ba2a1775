import { platform } from '../platform/index.ts';

/* eslint-disable @typescript-eslint/no-require-imports -- Metro finds assets by `require`. */
export function loadLook(): Promise<void> {
  return platform.loadFonts({
    OxaniumMedium: require('../../assets/fonts/oxanium-medium.ttf'),
    OxaniumExtraBold: require('../../assets/fonts/oxanium-extra-bold.ttf'),
    PewpewIcons: require('../../assets/fonts/icons.ttf'),
  });
}
