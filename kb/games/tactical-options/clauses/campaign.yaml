- id: to-earning-options
  section: campaign
  lines: [3, 3]
  title:
    en: Earning an option
    ru: Получение опции
    de: Eine Option erhalten
    fr: Obtenir une option
  text:
    en: For every 100 AP collected, a player picks 1 tactical option. A player may pick each option only once in the
      whole campaign.
    ru: За каждые набранные 100 AP игрок выбирает 1 тактическую опцию. Каждую опцию игрок может выбрать только однажды
      за всю кампанию.
    de: Für je 100 gesammelte AP wählt ein Spieler 1 taktische Option. Dieselbe Option darf ein Spieler im Lauf der
      ganzen Kampagne nur einmal wählen.
    fr: Pour chaque tranche de 100 AP accumulés, un joueur choisit 1 option tactique. Un joueur peut choisir chaque
      option seulement une fois dans toute la campagne.
  related: [to-replacing-options, to-announcing-options]
- id: to-replacing-options
  section: campaign
  lines: [3, 3]
  title:
    en: A new option replaces the old
    ru: Новая опция заменяет прежнюю
    de: Die neue Option ersetzt die alte
    fr: La nouvelle option remplace l'ancienne
  text:
    en: On reaching a further 100 AP, a player loses the tactical option held so far and must pick a different option.
    ru: Набрав ещё 100 AP, игрок теряет прежнюю тактическую опцию и должен выбрать другую опцию.
    de: Kommen weitere 100 AP zusammen, ist die bisherige taktische Option verloren, und der Spieler muss eine andere
      Option wählen.
    fr: En atteignant 100 AP de plus, un joueur perd l'option tactique qu'il avait et doit choisir une autre option.
  related: [to-earning-options]
- id: to-announcing-options
  section: campaign
  lines: [5, 5]
  title:
    en: Announcing options
    ru: Объявление опций
    de: Optionen ansagen
    fr: Annoncer les options
  text:
    en: After the deployment zones are determined, the players take turns to announce their tactical options and,
      where needed, to set them up.
    ru: После определения зон расстановки игроки по очереди объявляют свои тактические опции и, если нужно, выставляют
      их.
    de: Nachdem die Aufstellungszonen feststehen, sagen die Spieler ihre taktischen Optionen im Wechsel an und stellen
      sie, wo nötig, auf.
    fr: Après la détermination des zones de déploiement, les joueurs annoncent leurs options tactiques à tour de rôle
      et, au besoin, les mettent en place.
  related: [to-earning-options, to-placing-obstacles]
