export * from '#shared/games/battle/bead-looks';
