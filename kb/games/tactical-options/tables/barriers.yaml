title: {en: Obstacles, ru: Препятствия, de: Hindernisse, fr: Obstacles}
columns:
  cover_save:
    type: whole
    label: {en: Cover save (or more), ru: Спасбросок за укрытие (и выше), de: Deckungswurf (oder mehr), fr: Sauvegarde de couvert (ou plus)}
  slows_troops:
    type: flag
    label:
      en: Difficult terrain for non-vehicles
      ru: Трудная местность для всех, кроме техники
      de: Schwieriges Gelände für Nicht-Fahrzeuge
      fr: Terrain difficile hors véhicules
  slows_vehicles:
    type: flag
    label:
      en: Difficult terrain for vehicles
      ru: Трудная местность для техники
      de: Schwieriges Gelände für Fahrzeuge
      fr: Terrain difficile pour les véhicules
  stops_vehicles:
    type: flag
    label:
      en: Impassable to vehicles other than skimmers
      ru: Непроходимо для техники, кроме антигравов
      de: Unpassierbar für Fahrzeuge außer Antigravs
      fr: Infranchissable pour les véhicules sauf antigravs
rows:
- id: barricades
  name: {en: Barricades, ru: Баррикады, de: Barrikaden, fr: Barricades}
  clause: to-barricades
  cover_save: 4
  slows_troops: true
  slows_vehicles: true
  stops_vehicles: false
- id: razor-wire
  name: {en: Razor wire, ru: Колючая проволока, de: Stacheldraht, fr: Barbelés}
  clause: to-razor-wire
  slows_troops: true
  slows_vehicles: false
  stops_vehicles: false
- id: tank-traps
  name: {en: Tank traps, ru: Противотанковые заграждения, de: Panzersperren, fr: Pièges antichars}
  clause: to-tank-traps
  cover_save: 5
  slows_troops: false
  slows_vehicles: false
  stops_vehicles: true
