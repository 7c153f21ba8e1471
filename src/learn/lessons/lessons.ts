// The lessons' positions. Their words are in ../sentences/, as `<id>-<step>` and `<id>-<step>-wrong`.

import type { PuzzleTheme } from '../../puzzles/puzzle.js';
import type { Goal } from '../exercise/goal.js';

interface LessonStep {
  /** As ./layout.ts reads them. */
  cards: string;
  goal: Goal;
  /** Each move is three digits: from and to, counted from 0, and the number of cards. */
  solution: string;
  /** The tempting try that this step has an answer to. */
  wrong?: string;
}

export interface Lesson {
  /** Progress is stored under it. */
  id: string;
  suits: number;
  /** The puzzles that practise it. */
  theme?: PuzzleTheme;
  steps: LessonStep[];
}

/** The first is a newcomer's first game. */
export const LESSONS: Lesson[] = [
  {
    id: 'rules',
    suits: 1,
    steps: [
      { cards: '?AS ?QS ?AS ?6S ?QS ?3S ?QS ?AS ?7S ?3S', goal: { 'turn-card': 1 }, solution: '381' },
      { cards: '?JS ?JS ?KS ?JS ?7S6S5S ?2S ?KS ?8S ?2S ?2S', goal: { 'turn-card': 1 }, solution: '473' },
      { cards: '?TS ?TS ?8S7S6S5S ?AS ?AS ?TS ?QS ?QS ?AS ?3S', goal: { deal: 1 }, solution: 'deal' },
      {
        cards: '?8S ?TS ?KSQSJSTS9S8S7S6S ?4S ?TS ?8S ?QS ?5S4S3S2SAS ?QS ?4S',
        goal: { 'complete-run': 1 },
        solution: '725',
      },
    ],
  },
  {
    id: 'turning',
    suits: 1,
    theme: 'turn-card',
    steps: [
      {
        cards: '?KS ?9S4S ?7S ?5S ?KS ?TS ?2S ?2S ?7S ?KS4S',
        goal: { 'turn-card': 1 },
        solution: '131 151',
        wrong: '931',
      },
      {
        cards: '?TSKS ?7S ?8S2S ?3S ?JS ?JS ?5S ?5SJS ?5SKS ?KS2S',
        goal: { 'turn-card': 1 },
        solution: '231 121',
        wrong: '931',
      },
      {
        cards: '?JS6S ?TSAS ?AS ?3S6S ?AS ?9S ?TSKS ?7S ?9S ?4S',
        goal: { 'turn-card': 1 },
        solution: '371 391',
        wrong: '071',
      },
    ],
  },
  {
    id: 'freeing',
    suits: 1,
    theme: 'empty-column',
    steps: [
      {
        cards: '8S3S ?AS ?KS ?JS6S ?AS ?4S ?AS ?6S ?9S ?KS8S',
        goal: { 'empty-column': 1 },
        solution: '051 081',
        wrong: '981',
      },
      {
        cards: '?AS 5S6S7S ?3S ?3S ?2STS ?ASTS ?8S ?KS6S ?AS ?KSTS',
        goal: { 'empty-column': 1 },
        solution: '161 161 161',
        wrong: '711',
      },
      {
        cards: 'KS5S ?QS ?QS 9S2S5S ?QS ?6S ?QS ?3S ?QS ?TS',
        goal: { 'empty-column': 1 },
        solution: '351 371 391',
        wrong: '051',
      },
    ],
  },
  {
    id: 'using',
    suits: 1,
    theme: 'use-column',
    steps: [
      {
        cards: '- ?4SKS ?KSJS ?2S7S ?8SJS ?9S5S ?9S7S ?8SJS ?9S7S ?8S2S',
        goal: { 'turn-card': 1 },
        solution: '101 151',
        wrong: '501',
      },
      {
        cards: '?QS3S ?3SQS - ?KSAS ?QSAS ?KS6S9S5S ?KS3S ?2STS ?KSAS ?ASQS',
        goal: { join: 2, 'empty-column': 0 },
        solution: '521 571 251',
        wrong: '721',
      },
      {
        cards: '?ASKS ?KSAS ?ASKS ?JS6S - ?6SAS ?KS4S8S3S ?AS9S ?JS ?JSKS',
        goal: { join: 2, 'turn-card': 1 },
        solution: '641 671 461 841',
        wrong: '841',
      },
    ],
  },
  {
    id: 'home',
    suits: 1,
    theme: 'complete-run',
    steps: [
      {
        cards: '?3S ?7S ?KSQSJSTS9S ?AS8S7S6S5S ?QS ?QS ?QS ?KS4S3S2SAS ?7S ?3SQS',
        goal: { 'complete-run': 1 },
        solution: '324 724',
      },
      {
        cards: '?QS ?4S ?6SQS ?QS ?KSQSJSTS9S8S7S6S ?8S4S ?9S8S7S6S5S4S3S2SAS ?4S ?8S ?QS',
        goal: { 'complete-run': 1 },
        solution: '645',
      },
      {
        cards: '?KSQSJSTS9S8S ?7S6S5S4S3S2SASJS ?4SQS ?5SJS ?AS5S ?5S ?3S ?5S ?3S ?5S',
        goal: { 'complete-run': 1 },
        solution: '121 107',
        wrong: '321',
      },
    ],
  },
  {
    id: 'suit',
    suits: 2,
    theme: 'split-run',
    steps: [
      {
        cards: '?6H ?2S4S ?JS ?4S9S ?7S ?2H ?2S ?4H ?9S ?7H',
        goal: { join: 1, 'turn-card': 1 },
        solution: '091',
        wrong: '041',
      },
      {
        cards: '?8S ?2SQS ?3H ?2H5H ?QHAH ?3S ?4HQH ?8H ?9H ?3H',
        goal: { join: 1, 'turn-card': 1 },
        solution: '781',
        wrong: '081',
      },
      {
        cards: '?5H2H ?2S4S ?4H ?9S8H ?KS9H ?TS ?KH ?2S ?2H ?KH',
        goal: { join: 2, 'turn-card': 1 },
        solution: '341 351',
        wrong: '451',
      },
    ],
  },
  {
    id: 'order',
    suits: 2,
    theme: 'turn-card',
    steps: [
      {
        cards: '?9S6S ?TS5H ?3H ?3S ?AS ?QH ?3S ?3HAH ?3HAS ?KH7H',
        goal: { 'turn-card': 1 },
        solution: '091 191 011',
        wrong: '101',
      },
      {
        cards: '9H6S ?TS4S5H ?2HKS ?QH2H ?KS ?QS2S ?QS2H ?7H ?2S ?KH',
        goal: { 'empty-column': 1 },
        solution: '071 171 171 011',
        wrong: '101',
      },
      {
        cards: '?KS ?JH ?5S ?KS ?3S ?KS9H8S ?2S9S ?KH ?3S ?7H',
        goal: { join: 1, 'turn-card': 1 },
        solution: '561 961',
        wrong: '951',
      },
    ],
  },
  {
    id: 'mixed',
    suits: 2,
    theme: 'mixed-suits',
    steps: [
      {
        cards: '?AS5H ?ASJH ?AHJH ?KS8S7H ?ASJH ?5H2H ?5S2H ?2H9S ?5S2S -',
        goal: { join: 1, 'empty-column': 0 },
        solution: '391 371 971',
        wrong: '791',
      },
      {
        cards: '?2H ?2S ?2S ?8S7H ?JH ?KS8H ?9S ?5S ?KS ?2HJS',
        goal: { 'turn-card': 1 },
        solution: '351 361',
        wrong: '561',
      },
      {
        cards: '?5SAS ?KH9S8H7S ?4SAS ?AH5S ?3HAH ?AH5H - ?2H8S ?2H5S ?4STS',
        goal: { join: 2, 'empty-column': 0 },
        solution: '171 161 191 691',
        wrong: '961',
      },
    ],
  },
  {
    id: 'tails',
    suits: 2,
    theme: 'swap-tails',
    steps: [
      {
        cards: '?TS3S ?KS7S6H ?TH7H6S ?4HAH ?JS9S ?9HJS ?JSAS - ?TSKH ?AS9H',
        goal: { join: 2, 'empty-column': 0 },
        solution: '171 211 721',
        wrong: '071',
      },
      {
        cards: '?KH4H ?AHJS ?2SJS ?8S7H6H ?KH8H7S6S - ?4SJH ?KHJH ?6S4S ?2S9H',
        goal: { join: 2, 'turn-card': 1, 'empty-column': 0 },
        solution: '352 432 542 393',
        wrong: '352 391',
      },
      {
        cards: '?5S3H ?KSQSJSTS9S8S7S6H5H ?QH7H6S5S4S3S2SAS ?ASJH ?5H9S - ?AH9S ?5H9H ?9HJH ?5S3S',
        goal: { 'complete-run': 1, 'empty-column': 0 },
        solution: '152 216 522',
        wrong: '051',
      },
    ],
  },
  {
    id: 'columns',
    suits: 2,
    theme: 'free-column',
    steps: [
      {
        cards: '?QH3S - 6S5H ?AS3H ?KSAH ?KHAS ?3H9H ?9HAH ?KH7S ?2S9S',
        goal: { 'empty-column': 1 },
        solution: '211 281 181',
        wrong: '811',
      },
      {
        cards: '?KH9S8H7S ?2STS - - ?AH4H ?KS4S ?2H4S ?2H4H ?KHAH ?KS4S',
        goal: { join: 1, 'empty-column': 0 },
        solution: '021 031 011 311 211',
        wrong: '421 531',
      },
      {
        cards: '?KSTH9S8H7S ?5S3H ?KSAS ?2SJH - ?KHAS ?4HAH ?3S5S ?KH5S -',
        goal: { join: 1, 'empty-column': 0 },
        solution: '041 091 491 041 031 431 941 931 431',
        wrong: '141 591',
      },
    ],
  },
  {
    id: 'dealing',
    suits: 2,
    steps: [
      {
        cards: '?JH ?JS ?KH ?KS9H8S ?KH9S ?JH5S4H ?KS ?2S5H ?JH ?JS',
        goal: { join: 2, deal: 1 },
        solution: '341 571 deal',
        wrong: 'deal',
      },
      {
        cards: '- ?3HAS ?KS3S ?2S6SKH ?3HJS ?JHAH ?KSAH ?9H5S ?JS3S ?9S3S',
        goal: { join: 1, deal: 1 },
        solution: '301 731 deal',
        wrong: '701',
      },
      {
        cards: '?TH4S - ?QS4S ?KS7S6H ?TH7H6S ?2S4S ?QS9S ?2S9S ?2SQH ?QS4H',
        goal: { join: 2, deal: 1 },
        solution: '311 431 141 811 deal',
        wrong: '811',
      },
    ],
  },
  {
    id: 'four',
    suits: 4,
    theme: 'complete-run',
    steps: [
      {
        cards: '?8C ?AS8D ?JD4C ?QC5H ?8S ?2H8S ?KS5S ?8D ?AC ?9H6D',
        goal: { 'turn-card': 1 },
        solution: '261 391 231',
        wrong: '691',
      },
      {
        cards: '?JH2C ?JD2H ?JS9H ?KS7S6H ?TC7H6D ?2D7D6S ?TC2S - ?9C2D ?4SQS',
        goal: { join: 3, 'empty-column': 0 },
        solution: '371 531 451 741',
        wrong: '071',
      },
      {
        cards: '?ADQH ?KDQDJDTD9C ?TC ?3C ?QH3S ?QS ?9D8D7D6D5S ?3S ?6H ?QS5D4D3D2DAD',
        goal: { 'complete-run': 1 },
        solution: '121 681 614 915',
        wrong: '985',
      },
    ],
  },
];
