format: 1
check: joust-figure
figures:
  courses: {source: courses, en: Charges, ru: Атаки, de: Ritte, fr: Assauts}
  lost-to-mud: {source: terrain.mud.per_die, en: Lost to mud, ru: Потеря в грязи, de: Abzug im Schlamm, fr: Perte dans la boue}
