import '../../bench/main.ts';
