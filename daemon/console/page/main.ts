/** Follows the console's stream of news, and builds the view anew when the car or the language changes. */
import type { Live, News, Said, Setup } from '../wire.js';
import { button, fill, html, setText } from './dom.js';
import { type Choices, Page } from './page.js';
import { Player } from './sound.js';
import { View } from './view.js';

const player = new Player();
const [absence, complaint] = [html('p', { role: 'alert' }), html('p', { role: 'alert' })];
const alerts = html('div', { class: 'alerts' }, absence, complaint);
let view: View | undefined;
let stream: EventSource | undefined;
let history: readonly Said[] = [];
let live: Live | undefined;
let recording = false;

function firstChoices({ languages, hasLoudspeaker }: Setup): Choices {
  const wished = [new URLSearchParams(location.search).get('lang') ?? '', ...navigator.languages];
  const spoken = wished.map((tag) => tag.split('-')[0] ?? '').find((lang) => Object.hasOwn(languages, lang));
  return { lang: spoken ?? Object.keys(languages)[0] ?? '', tab: 'live', seat: undefined, hears: !hasLoudspeaker };
}

function complain(reason: string | undefined): void {
  const label = view?.page.word('dismiss') ?? '';
  fill(complaint, reason, reason && button(label, () => complain(undefined), { class: 'quiet' }));
}

function noteAbsence(key: string | undefined): void {
  setText(absence, (key && view?.page.word(key)) ?? '');
  document.body.classList.toggle('absent', key !== undefined);
}

function build(setup: Setup, choices: Choices): void {
  view = new View(new Page(setup, choices, complain), alerts, {
    onHears: follow,
    onRecording(now) {
      recording = now;
      player.hush();
    },
    onLanguage(lang) {
      // The new view would have no button that ends the recording.
      if (recording) return;
      window.history.replaceState(null, '', `?${new URLSearchParams({ lang })}`);
      build(setup, { ...choices, lang });
      document.querySelector<HTMLElement>('header [lang][aria-pressed="true"]')?.focus();
    },
  });
  view.replace(history);
  if (live) view.show(live);
}

function take(news: News): void {
  if ('setup' in news) {
    const choices = view?.page.choices ?? firstChoices(news.setup);
    if (JSON.stringify(news.setup) !== JSON.stringify(view?.page.setup)) build(news.setup, choices);
  } else if ('live' in news) {
    noteAbsence(news.live ? undefined : 'no_daemon');
    live = news.live ?? live;
    if (news.live) view?.show(news.live);
  } else if ('history' in news) {
    // A stream that is opened anew must not take the focus or the chosen turn away.
    const same = history.map(({ id }) => id).join() === news.history.map(({ id }) => id).join();
    history = news.history;
    if (!same || news.erased !== undefined) view?.replace(history, news.erased);
  } else if ('said' in news) {
    history = [...history, news.said].slice(-(view?.page.setup.mostSaid ?? 0));
    view?.add(news.said);
  } else if (!recording) player.take(news.sound);
}

/** Sound is asked for only while it can be played, since the daemon loads its voice for it, and takes it as heard. */
function follow(): void {
  stream?.close();
  player.hush();
  stream = new EventSource(view?.page.choices.hears && player.allowed ? 'news?sound' : 'news');
  stream.addEventListener('message', ({ data }) => take(JSON.parse(data)));
  stream.addEventListener('error', async () => {
    noteAbsence('no_console');
    // A stream that was refused is not tried again, and does not say why.
    const answer = stream?.readyState === EventSource.CLOSED && (await fetch('news').catch(() => undefined));
    if (!answer) return;
    if (answer.ok) await answer.body?.cancel().then(follow);
    else setText(absence, await answer.text());
    if (!alerts.isConnected) document.body.append(alerts);
  });
}

for (const event of ['pointerdown', 'pointerup', 'keydown']) {
  addEventListener(event, () => view && player.allow() && view.page.choices.hears && follow(), { capture: true });
}
follow();
