format: 2
id: mud-and-blood
name:
  en: Mud and Blood
  ru: Грязь и кровь
  de: Schlamm und Blut
  fr: Boue et sang
original:
  document: mud-and-blood.ru.txt
  language: ru
sections:
- id: cards
  title: {en: Cards, ru: Карты, de: Karten, fr: Cartes}
- id: leaders
  title: {en: Leaders and Initiative, ru: Лидеры и Инициатива, de: Anführer und Initiative, fr: Chefs et Initiative}
- id: signals
  title: {en: Signals, ru: Сигналы, de: Signale, fr: Signaux}
- id: command
  title: {en: Command, ru: Командование, de: Führung, fr: Commandement}
- id: activation
  title: {en: Activation, ru: Активация, de: Aktivierung, fr: Activation}
- id: troops
  title: {en: Troop types, ru: Типы солдат, de: Truppentypen, fr: Types de troupes}
- id: blinds
  title: {en: Hidden movement, ru: Скрытое движение, de: Verdeckte Bewegung, fr: Mouvement caché}
- id: movement
  title: {en: Movement, ru: Движение, de: Bewegung, fr: Mouvement}
- id: cavalry
  title: {en: 'Cavalry, limbers and pack animals', ru: 'Кавалерия, передки и вьючные животные', de: 'Kavallerie, Protzen und Tragtiere', fr: 'Cavalerie, avant-trains et animaux de bât'}
- id: terrain
  title: {en: Terrain and obstacles, ru: Местность и препятствия, de: Gelände und Hindernisse, fr: Terrain et obstacles}
- id: positioning
  title: {en: 'Arcs, loads and cohesion', ru: 'Секторы огня, грузы и сплочённость', de: 'Feuerbereiche, Lasten und Zusammenhalt', fr: 'Arcs, charges et cohésion'}
- id: spotting
  title: {en: Spotting, ru: Обнаружение, de: Aufklärung, fr: Repérage}
