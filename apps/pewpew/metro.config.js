const { getDefaultConfig } = require('expo/metro-config');

const config = getDefaultConfig(__dirname);
config.resolver.unstable_conditionNames.push('pewpew-source');
config.resolver.assetExts.push('woff2');

module.exports = config;
