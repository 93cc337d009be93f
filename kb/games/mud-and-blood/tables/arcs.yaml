title: {en: Arcs of fire, ru: Секторы огня, de: Feuerbereiche, fr: Arcs de tir}
clause: mb-arcs
columns:
  degrees: {type: whole, label: {en: Arc in degrees, ru: Сектор в градусах, de: Feuerbereich in Grad, fr: Arc en degrés}}
  turns_freely:
    type: flag
    label: {en: Any turn is free, ru: Любой разворот бесплатен, de: Jede Drehung ist kostenlos, fr: Tout pivot est gratuit}
  free_pivot:
    type: whole
    label: {en: Free pivot in degrees, ru: Бесплатный поворот в градусах, de: Kostenloser Schwenk in Grad, fr: Pivot gratuit en degrés}
  pivot_dice:
    type: whole
    label:
      en: Action Dice for a wider pivot
      ru: Кубы Действия за больший поворот
      de: Aktionswürfel für einen weiteren Schwenk
      fr: Dés d'action pour un pivot plus large
rows:
- {id: infantry, name: {en: Infantry, ru: Пехота, de: Infanterie, fr: Infanterie}, degrees: 180, turns_freely: {value: true, clause: mb-infantry-facing}}
- id: machine-gun
  name: {en: Machine gun, ru: Пулемёт, de: Maschinengewehr, fr: Mitrailleuse}
  degrees: 90
  turns_freely: {value: false, clause: mb-weapon-pivot}
  free_pivot: {value: 45, clause: mb-weapon-pivot}
  pivot_dice: {value: 2, clause: mb-weapon-pivot}
- id: artillery
  name: {en: Artillery, ru: Артиллерия, de: Artillerie, fr: Artillerie}
  degrees: 90
  turns_freely: {value: false, clause: mb-weapon-pivot}
  free_pivot: {value: 45, clause: mb-weapon-pivot}
  pivot_dice: {value: 2, clause: mb-weapon-pivot}
- id: mortar
  name: {en: Mortar, ru: Миномёт, de: Mörser, fr: Mortier}
  degrees: 90
  turns_freely: {value: false, clause: mb-weapon-pivot}
  free_pivot: {value: 45, clause: mb-weapon-pivot}
  pivot_dice: {value: 2, clause: mb-weapon-pivot}
