# Campaign points, and the options that they buy.

# Every option costs the same.
- id: earning
  part: true
  rules:
  - set:
      cost: cell("options", rows("options")[0], "cost")
      earned: points // cost
    step:
      en: At {cost} AP each, {points} AP earn {earned} {earned|pick|picks}. A player holds only one option at a time.
      ru: При цене {cost} AP за опцию {points} AP дают {earned} {earned|выбор|выбора|выборов}. Одновременно у игрока только одна опция.
      de: Bei je {cost} AP ergeben {points} AP {earned} {earned|Wahl|Wahlen}. Ein Spieler hat immer nur eine Option zugleich.
      fr: À {cost} AP chacun, {points} AP donnent {earned} choix. Un joueur ne détient qu'une option à la fois.

- id: pricing
  part: true
  rules:
  - set:
      total: pick * cell("options", rows("options")[0], "cost")
    step:
      en: Pick number {pick} comes at {total} AP.
      ru: Выбор номер {pick} наступает на {total} AP.
      de: Wahl Nummer {pick} gibt es bei {total} AP.
      fr: Le choix numéro {pick} arrive à {total} AP.

- id: affording
  part: true
  clause: to-earning-options
  rules:
  - use: pricing
  - set: {short: total - points}
    first:
    - if: short > 0
      step:
        en: "{points} AP are not enough: it takes {short} more."
        ru: "{points} AP недостаточно: нужно ещё {short}."
        de: "{points} AP reichen nicht: Es fehlen {short}."
        fr: "{points} AP ne suffisent pas : il en manque {short}."
    - step: &ap-are-enough
        en: "{points} AP are enough."
        ru: "{points} AP достаточно."
        de: "{points} AP reichen."
        fr: "{points} AP suffisent."

- id: to-options-earned
  title: {en: Options earned by AP, ru: Опции за набранные AP, de: Mit AP verdiente Optionen, fr: Options gagnées avec les AP}
  clause: [to-earning-options, to-replacing-options]
  facts:
    points:
      label: {en: AP collected in all, ru: Всего набрано AP, de: Insgesamt gesammelte AP, fr: AP accumulés au total}
      whole: [0, 100000]
      optional: true
    asked:
      label: {en: Asked for, ru: Что нужно узнать, de: Gefragt ist, fr: Ce qui est demandé}
      choice:
        earned:
          en: Picks earned over the whole campaign
          ru: Сколько раз можно выбрать опцию за всю кампанию
          de: Wahlen in der ganzen Kampagne
          fr: Choix gagnés sur toute la campagne
        held:
          en: Options that can be used in a game
          ru: Сколько опций можно применять в одной игре
          de: Optionen, die in einem Spiel nutzbar sind
          fr: Options utilisables dans une partie
        to-next: {en: AP to the next option, ru: AP до следующей опции, de: AP bis zur nächsten Option, fr: AP avant la prochaine option}
      default: earned
      asked: true
  rules:
  - if: asked == "held" and points == none
    clause: to-replacing-options
    value: 1
    say:
      en: Each new option replaces the last, so a player holds one at a time.
      ru: Каждая новая опция заменяет прежнюю, поэтому у игрока одновременно только одна.
      de: Jede neue Option ersetzt die vorige, ein Spieler hat also immer nur eine.
      fr: "Chaque nouvelle option remplace la précédente : un joueur n'en détient qu'une à la fois."
  - {set: {points: required(points)}, use: earning}
  - if: asked == "earned"
    headline:
      en: "{value} {value|pick|picks} over the campaign"
      ru: "{value} {value|выбор|выбора|выборов} за кампанию"
      de: "{value} {value|Wahl|Wahlen} in der Kampagne"
      fr: "{value} choix sur la campagne"
    value: earned
    say: previous
  - if: asked == "to-next"
    value: cost - points % cost
    say: &it-takes-ap-more
      en: It takes {value} AP more.
      ru: Нужно ещё {value} AP.
      de: Es fehlen noch {value} AP.
      fr: Il faut encore {value} AP.
  - clause: to-replacing-options
    value: min(earned, 1)
    say:
      en: Each new option replaces the last, so the number held is {value}.
      ru: "Каждая новая опция заменяет прежнюю, поэтому опций на руках: {value}."
      de: "Jede neue Option ersetzt die vorige, gehalten wird also: {value}."
      fr: "Chaque nouvelle option remplace la précédente : on en détient donc {value}."

- id: to-points-needed
  title: {en: AP needed for options, ru: Сколько AP нужно на опции, de: Nötige AP für Optionen, fr: AP nécessaires pour des options}
  clause: to-earning-options
  facts:
    options: {label: {en: Options wanted, ru: Нужно опций, de: Gewünschte Optionen, fr: Options voulues}, whole: [1, 100], default: 1}
    points:
      label: {en: AP collected in all, ru: Всего набрано AP, de: Insgesamt gesammelte AP, fr: AP accumulés au total}
      whole: [0, 100000]
      default: 0
  rules:
  - {set: {pick: options}, use: pricing}
  - value: max(total - points, 0)
    say: *it-takes-ap-more

- id: to-pick-option
  title: {en: Picking an option, ru: Выбор опции, de: Eine Option wählen, fr: Choisir une option}
  clause: [to-earning-options, to-replacing-options]
  facts:
    points: &points
      label: {en: AP collected in all, ru: Всего набрано AP, de: Insgesamt gesammelte AP, fr: AP accumulés au total}
      whole: [0, 100000]
    picks_made:
      label: {en: Options picked so far, ru: Уже выбрано опций, de: Bisher gewählte Optionen, fr: Options déjà choisies}
      whole: [0, 100]
      default: 0
    picked_before:
      label:
        en: This option was picked before
        ru: Эту опцию уже выбирали
        de: Diese Option wurde schon gewählt
        fr: Cette option a déjà été choisie
      default: false
    keeps_old:
      label:
        en: The old option is kept as well
        ru: Прежняя опция тоже сохраняется
        de: Die alte Option wird zusätzlich behalten
        fr: L'ancienne option est aussi conservée
      default: false
  let:
    further: number("points-to-replace")
  rules:
  - if: picked_before
    forbid:
      en: An option may be picked only once in a campaign.
      ru: Каждую опцию можно выбрать только однажды за кампанию.
      de: Eine Option darf in einer Kampagne nur einmal gewählt werden.
      fr: Une option ne peut être choisie qu'une fois par campagne.
  - if: keeps_old
    forbid:
      en: At a further {further} AP the old option is lost; it cannot be kept.
      ru: С новыми {further} AP прежняя опция теряется; оставить её нельзя.
      de: Bei weiteren {further} AP geht die alte Option verloren; sie lässt sich nicht behalten.
      fr: À {further} AP de plus, l'ancienne option est perdue ; on ne peut pas la garder.
  - {set: {pick: picks_made + 1}, use: affording}
  - {if: short > 0, forbid: previous}
  - allow: previous

- id: to-campaign
  title:
    en: A campaign's picks against its AP
    ru: Выбранные опции и AP кампании
    de: Optionen und AP einer Kampagne
    fr: Options et AP d'une campagne
  clause: [to-earning-options, to-replacing-options]
  facts:
    points: *points
    picks:
      label:
        en: Options picked, in order
        ru: Выбранные опции по порядку
        de: Gewählte Optionen, der Reihe nach
        fr: Options choisies, dans l'ordre
      table: options
      list: 40
      default: []
  ledger: true
  let:
    price: cell("options", rows("options")[0], "cost")
    picks_earned: points // price
    # The last pick is lost as soon as the next is due, whether or not that has been made.
    held: picks[-1] if picks and len(picks) == picks_earned else none
    obstacle_types: len([one for one in rows("barriers") if one in picks])
  rules:
  - for: option in picks
    if: count(picks, option) > cell("options", option, "picks")
    clause: '{source("options", option, "picks")}'
    forbid:
      en: “{option}” is picked again, but each option may be picked only once.
      ru: Опция «{option}» выбрана повторно, а каждую можно выбрать только однажды.
      de: „{option}“ wird erneut gewählt, doch jede Option darf nur einmal gewählt werden.
      fr: « {option} » est choisie de nouveau, or chaque option ne peut l'être qu'une fois.
  - details:
      earned: picks_earned
      due: max(picks_earned - len(picks), 0)
      to_next: price - points % price
      held: held
      available: ([one for one in rows("options") if one not in picks])
  - {if: not picks, use: earning, allow: previous}
  - if: len(picks) <= picks_earned and obstacle_types > 1 and reading("to-gap-mixing-obstacles") == "mixed"
    forbid:
      en: The obstacles are a single option, and an option may be picked only once.
      ru: Препятствия — это одна опция, а опцию можно выбрать только раз.
      de: Die Hindernisse sind eine einzige Option, und eine Option darf nur einmal gewählt werden.
      fr: Les obstacles forment une seule option, et une option ne se choisit qu'une fois.
  - {set: {pick: len(picks)}, use: affording}
  - {if: short > 0, forbid: previous}
  - if: held
    clause: to-replacing-options
    step:
      en: The option now held is “{held}”.
      ru: Сейчас действует опция «{held}».
      de: Die aktuelle Option ist „{held}“.
      fr: L'option détenue est « {held} ».
  - clause: to-earning-options
    quote: []
    allow: *ap-are-enough
