format: 2
id: combat-commander
name:
  en: 'Combat Commander: Europe'
  ru: 'Combat Commander: Europe'
  de: 'Combat Commander: Europe'
  fr: 'Combat Commander: Europe'
original:
  document: combat-commander.fr.txt
  language: fr
sections:
- id: hand
  title:
    en: Hand and deck
    ru: Рука и колода
    de: Hand und Nachziehstapel
    fr: Main et pioche
- id: fate-cards
  title:
    en: Fate cards
    ru: Карты Судьбы
    de: Schicksalskarten
    fr: Cartes Destinée
- id: opportunity-fire
  title:
    en: Opportunity fire
    ru: Огонь по возможности
    de: Gelegenheitsfeuer
    fr: Tir d'opportunité
- id: broken
  title:
    en: Broken units and weapons
    ru: Сломленные отряды и сломанное оружие
    de: Gebrochene Einheiten und defekte Waffen
    fr: Unités et armes désorganisées
- id: hindrances
  title:
    en: Smoke and hindrances
    ru: Дым и помехи
    de: Rauch und Behinderungen
    fr: Fumée et obstacles
