import type { Intent } from '../game/intent.js';
import type { Question, TableModel } from '../game/model.js';
import { knownSettings, type Settings } from '../game/settings.js';
import { SpiderError } from '../rules/errors.js';
import { checkSize, decodeText } from '../rules/text.js';
import { writeLinks } from '../storage/link.js';
import { readProfileData } from '../storage/profile.js';
import { claimsToBe } from '../storage/record.js';
import { writeSave } from '../storage/save.js';
import type { Dealer } from './dealer.js';
import { readGame } from './request.js';

/** What the player does away from the cards: changing games, files, settings, and the questions that guard them. */
export class Menu {
  links: TableModel['links'] = null;
  private asked: { question: Question; act: () => void } | null = null;

  constructor(private readonly dealer: Dealer) {}

  get question(): Question | null {
    return this.asked?.question ?? null;
  }

  close(): void {
    this.asked = this.links = null;
  }

  answer(yes: boolean): void {
    const { asked } = this;
    this.asked = null;
    if (yes) asked?.act();
  }

  newGame({ deal, choices = {} }: Extract<Intent, { type: 'new-game' }>): void {
    this.leave('leave-game', () => {
      this.changeSettings(choices);
      this.dealer.starter.newGame({ choices, deal: deal ?? null });
    });
  }

  restart(): void {
    this.leave('restart', () => this.dealer.starter.restart());
  }

  async openFile(file: Blob): Promise<void> {
    try {
      checkSize(file.size);
      this.openText(decodeText(new Uint8Array(await file.arrayBuffer())));
    } catch (error) {
      this.dealer.reportBadFile(error as SpiderError);
    }
    this.dealer.publish();
  }

  save(): string {
    const { game, clock, settings } = this.dealer;
    if (!game) throw new SpiderError('not-ready', 'there is no game to save yet: wait for ready');
    clock.catchUp();
    return writeSave(game, settings.scoring);
  }

  saveFile(): void {
    const { game, surroundings } = this.dealer;
    if (game) surroundings.download(`spider-${game.facts.deal ?? 'position'}.json`, this.save());
  }

  exportData(): void {
    this.dealer.surroundings.download('spider-statistics.json', this.dealer.persistence.profile.export());
  }

  share(): void {
    const { game, surroundings } = this.dealer;
    this.links = game && writeLinks(game, surroundings.sharePage());
  }

  changeSettings(changes: Partial<Settings>): void {
    this.replaceSettings({ ...this.dealer.persistence.profile.settings, ...knownSettings(changes) });
  }

  resetSettings(): void {
    this.asked = { question: 'reset-settings', act: () => this.replaceSettings({}) };
  }

  resetStatistics(): void {
    this.asked = { question: 'reset-statistics', act: () => this.dealer.persistence.profile.replaceStatistics() };
  }

  private replaceSettings(settings: Partial<Settings>): void {
    this.dealer.persistence.profile.settings = settings;
    this.dealer.followSettings();
  }

  private openText(text: string): void {
    const { dealer } = this;
    if (claimsToBe('data', text)) return this.importData(text);
    const arrival = readGame(text, dealer.settings.relaxed);
    this.leave('leave-game', () => dealer.starter.load(arrival));
  }

  private importData(text: string): void {
    const { settings, statistics } = readProfileData(text);
    const act = (): void => {
      this.dealer.persistence.profile.replaceStatistics(statistics);
      this.dealer.outbox.notice = { code: 'imported' };
      this.replaceSettings(settings);
    };
    this.asked = { question: 'import-data', act };
  }

  /** Asks first if there is something to lose. */
  private leave(question: Question, act: () => void): void {
    const game = this.dealer.liveGame;
    if (game?.inProgress && (question === 'leave-game' || game.steps.length > 0)) this.asked = { question, act };
    else act();
  }
}
