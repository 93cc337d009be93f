format: 2
id: tactical-options
name:
  en: Tactical Options
  ru: Тактические опции
  de: Taktische Optionen
  fr: Options tactiques
original:
  document: tactical-options.de.txt
  language: de
sections:
- id: campaign
  title:
    en: Campaign
    ru: Кампания
    de: Kampagne
    fr: Campagne
- id: key-buildings
  title:
    en: Key buildings
    ru: Ключевые здания
    de: Schlüsselgebäude
    fr: Bâtiments clés
- id: dirty-tricks
  title:
    en: Dirty tricks
    ru: Грязные приёмы
    de: Schmutzige Tricks
    fr: Coups tordus
- id: equipment
  title:
    en: Equipment
    ru: Снаряжение
    de: Ausrüstung
    fr: Équipement
- id: obstacles
  title:
    en: Obstacles
    ru: Препятствия
    de: Hindernisse
    fr: Obstacles
- id: deployment
  title:
    en: Deployment
    ru: Расстановка
    de: Aufstellung
    fr: Déploiement
