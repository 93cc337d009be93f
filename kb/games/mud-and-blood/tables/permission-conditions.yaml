show: none
rows:
- {id: has-initiative, name: {en: He has Initiative enough, ru: Инициативы хватает, de: Er hat genug Initiative, fr: Il a assez d’Initiative}}
- {id: rank-suffices, name: {en: His rank is high enough, ru: Звания хватает, de: Sein Rang reicht aus, fr: Son grade suffit}}
- {id: waiting, name: {en: It was ordered to wait, ru: Получен приказ «Ожидать», de: Sie hat den Befehl zu warten, fr: Il a l’ordre d’attendre}}
- {id: later-turn, name: {en: That turn is over, ru: Тот ход уже закончился, de: Jener Zug ist vorbei, fr: Ce tour-là est terminé}}
- id: acts-as-sniper
  name:
    en: He has begun to act as a Sniper
    ru: Он уже действует как снайпер
    de: Er handelt schon als Scharfschütze
    fr: Il agit déjà en tireur d’élite
- {id: left-post, name: {en: He has left his post, ru: Он покинул пост, de: Er hat seinen Posten verlassen, fr: Il a quitté son poste}}
- {id: spotted, name: {en: It has been spotted, ru: Её обнаружили, de: Sie wurde entdeckt, fr: Il a été repéré}}
- id: goal-named
  name:
    en: A destination was named beforehand
    ru: Цель движения названа заранее
    de: Ein Ziel wurde vorher angesagt
    fr: Une destination a été annoncée
- {id: high, name: {en: The obstacle is high, ru: Препятствие высокое, de: Das Hindernis ist hoch, fr: L’obstacle est haut}}
- {id: on-end-of-turn, name: {en: It is the End of Turn card, ru: Выпала карта «Конец хода», de: Die Karte „Zugende“ liegt, fr: C’est la carte « Fin de tour »}}
- {id: formation, name: {en: The order is for a Formation, ru: Приказ отдаётся Формации, de: Der Befehl gilt einer Formation, fr: L’ordre vise une Formation}}
- {id: could-hide, name: {en: Troops could be lurking there, ru: Там могли бы прятаться войска, de: Dort könnten Truppen lauern, fr: Des troupes pourraient s’y tapir}}
- {id: aggressive, name: {en: The Group is Aggressive, ru: Группа агрессивна, de: Die Gruppe ist aggressiv, fr: Le Groupe est agressif}}
