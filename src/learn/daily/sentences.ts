// All but the English are model-translated.

import { addOnSentences } from '../../languages/add-on-sentences.js';

export const SENTENCES = {
  en: {
    play: 'Play',
    wonBefore: 'Already won',
    coachPlays: 'The coach is playing this deal…',
    steady: 'You are winning steadily',
    trySuits: 'Try {count} suits',
  },
  de: {
    play: 'Spielen',
    wonBefore: 'Schon gewonnen',
    coachPlays: 'Der Trainer spielt diese Karten…',
    steady: 'Sie gewinnen regelmäßig',
    trySuits: '{count} Farben spielen',
  },
  es: {
    play: 'Jugar',
    wonBefore: 'Ya ganado',
    coachPlays: 'El entrenador juega este reparto…',
    steady: 'Ya ganas con regularidad',
    trySuits: 'Probar con {count} palos',
  },
  fr: {
    play: 'Jouer',
    wonBefore: 'Déjà gagnée',
    coachPlays: 'Le coach joue cette donne…',
    steady: 'Vous gagnez régulièrement',
    trySuits: 'Essayer {count} couleurs',
  },
  ja: {
    play: 'プレイ',
    wonBefore: 'クリア済み',
    coachPlays: 'コーチがこのゲームをプレイ中…',
    steady: '安定して勝てています',
    trySuits: '{count}スートに挑戦',
  },
  pt: {
    play: 'Jogar',
    wonBefore: 'Já vencida',
    coachPlays: 'O treinador joga estas cartas…',
    steady: 'Você vence com regularidade',
    trySuits: 'Tentar {count} naipes',
  },
  ru: {
    play: 'Играть',
    wonBefore: 'Уже выиграно',
    coachPlays: 'Тренер играет этот расклад…',
    steady: 'Вы стабильно выигрываете',
    trySuits: 'Сыграть в {count} масти',
  },
  zh: {
    play: '开始',
    wonBefore: '已获胜',
    coachPlays: '教练正在玩这个牌局…',
    steady: '你已经能稳定获胜',
    trySuits: '试试{count}种花色',
  },
};

export const sayIn = addOnSentences('daily', SENTENCES);
