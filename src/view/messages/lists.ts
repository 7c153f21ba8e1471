// A pack may give these groups of messages as lists, as the first release had them. Each list stands for the named
// keys here, in order. They never change: a new theme or question gets a named key and nothing else.

import type { SentenceKey } from './en.js';

// prettier-ignore
export const LISTS = {
  ranks: ['rank-A', 'rank-2', 'rank-3', 'rank-4', 'rank-5', 'rank-6', 'rank-7', 'rank-8', 'rank-9', 'rank-T', 'rank-J', 'rank-Q', 'rank-K'],
  suitNames: ['suit-S', 'suit-H', 'suit-D', 'suit-C'],
  deal: ['choose-deal', 'deal-random', 'deal-daily', 'deal-number'],
  difficulty: ['choose-difficulty', 'difficulty-any', 'difficulty-winnable', 'difficulty-easy', 'difficulty-medium', 'difficulty-hard'],
  theme: ['choose-theme', 'theme-green', 'theme-blue', 'theme-wine', 'theme-slate'],
  cardBack: ['choose-cardBack', 'cardBack-blue', 'cardBack-red', 'cardBack-green', 'cardBack-black'],
  tap: ['choose-tap', 'tap-move', 'tap-select'],
  stockSide: ['choose-stockSide', 'stockSide-right', 'stockSide-left'],
  animation: ['choose-animation', 'animation-normal', 'animation-slow', 'animation-fast', 'animation-off'],
  scoring: ['choose-scoring', 'scoring-windows', 'scoring-aisleriot', 'scoring-none'],
  finishing: ['choose-finish', 'finish-offer', 'finish-auto', 'finish-off'],
  'leave-game': ['ask-leave-game', 'yes-leave-game'],
  'leave-won-game': ['ask-leave-won-game', 'yes-leave-won-game'],
  'restart-game': ['ask-restart', 'yes-restart'],
  'import-data': ['ask-import-data', 'yes-import-data'],
  'reset-statistics': ['ask-reset-statistics', 'yes-reset-statistics'],
  'reset-settings': ['ask-reset-settings', 'yes-reset-settings'],
  rules: ['rule-goal', 'rule-build', 'rule-runs', 'rule-deal', 'rule-pointer'],
  keyUses: ['key-digits', 'key-columns', 'key-enter', 'key-count', 'key-escape', 'key-deal', 'key-plan'],
} satisfies Record<string, SentenceKey[]>;

export type ListKey = keyof typeof LISTS;
