- id: grass
  name: {en: Grass, ru: Трава, de: Gras, fr: Herbe}
  clause: joust-ground
  per_die: {value: 0, clause: joust-ground}
- id: mud
  name: {en: Mud, ru: Грязь, de: Schlamm, fr: Boue}
  clause: joust-ground
  per_die: {value: -1, clause: joust-ground}
  breaks_formations: {value: yes, clause: joust-charge}
