title: {en: Movement, ru: Движение, de: Bewegung, fr: Mouvement}
columns:
  per_die:
    type: modifier
    label:
      en: Change to each die (inches)
      ru: Поправка на каждый куб (дюймы)
      de: Änderung je Würfel (Zoll)
      fr: Modificateur par dé (pouces)
    zero: {en: as rolled, ru: как на кубе, de: wie gewürfelt, fr: valeur du dé}
  extra_dice: {type: modifier, label: {en: Extra dice, ru: Дополнительные кубы, de: Zusätzliche Würfel, fr: Dés supplémentaires}}
  fixed_dice:
    type: whole
    label: {en: Dice for the whole move, ru: Кубы на всё движение, de: Würfel für die ganze Bewegung, fr: Dés pour tout le mouvement}
  drops_lowest:
    type: flag
    label: {en: Lower die discarded, ru: Меньший куб отбрасывается, de: Niedrigerer Würfel gestrichen, fr: Dé le plus faible écarté}
  moves_like: {type: ids, label: {en: Moves like, ru: Движется как, de: Bewegt sich wie, fr: Se déplace comme}}
  note: {type: text, label: {en: Note, ru: Примечание, de: Anmerkung, fr: Remarque}}
rows:
- {id: infantry, name: {en: Infantry, ru: Пехота, de: Infanterie, fr: Infanterie}, clause: mb-move-infantry, per_die: 0}
- id: leader
  name: {en: Leader or Runner, ru: Лидер или Вестовой, de: Anführer oder Melder, fr: Chef ou Estafette}
  clause: mb-move-leader
  note:
    en: Left to a section that the text lacks
    ru: Отнесено в раздел, которого в тексте нет
    de: Einem Abschnitt überlassen, der im Text fehlt
    fr: Renvoyé à une section qui manque au texte
- {id: armour, name: {en: Armoured vehicles, ru: Бронетехника, de: Panzerfahrzeuge, fr: Blindés}, clause: mb-move-armour, per_die: 1}
- {id: cavalry-walk, name: {en: Cavalry at a walk, ru: Кавалерия шагом, de: Kavallerie im Schritt, fr: Cavalerie au pas}, clause: mb-move-walk, per_die: 3}
- {id: cavalry-trot, name: {en: Cavalry at a trot, ru: Кавалерия рысью, de: Kavallerie im Trab, fr: Cavalerie au trot}, clause: mb-move-trot, per_die: 3, extra_dice: 1}
- id: limber
  name: {en: Artillery limbers, ru: Артиллерийские передки, de: Artillerieprotzen, fr: Avant-trains}
  clause: mb-move-limber
  moves_like: [cavalry-walk, cavalry-trot]
- id: manhandled
  name: {en: Manhandled artillery, ru: Артиллерия на руках, de: Artillerie im Mannschaftszug, fr: Artillerie déplacée à bras}
  clause: mb-move-manhandled
  fixed_dice: 2
  drops_lowest: true
- {id: pack-animals, name: {en: Pack animals, ru: Вьючные животные, de: Tragtiere, fr: Animaux de bât}, clause: mb-pack-animals, fixed_dice: 2}
- id: sentry
  name:
    en: Sentry leaving his post
    ru: Часовой, оставивший пост
    de: Wachposten, der seinen Posten verlässt
    fr: Sentinelle qui quitte son poste
  clause: mb-sentry-alarm
  fixed_dice: 2
- id: take-cover
  name:
    en: Group taking cover on the End of Turn card
    ru: Группа, уходящая в укрытие по карте «Конец хода»
    de: Gruppe, die mit der Zugende-Karte Deckung sucht
    fr: Groupe qui se met à couvert sur la carte Fin de tour
  clause: mb-end-of-turn-cover
  fixed_dice: 1
