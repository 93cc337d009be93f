# Model-written editions.
- id: mb-signals
  section: signals
  lines: [38, 40]
  title:
    en: Orders by whistle or bugle
    ru: Приказы свистком или горном
    de: Befehle mit Pfeife oder Horn
    fr: Ordres au sifflet ou au clairon
  text:
    en: For 1 Initiative a Leader may give orders by whistle or bugle. Only 3 commands from the list of signal commands may be used.
    ru: За 1 Инициативу Лидер может передать приказы свистком или горном. Из перечня сигнальных команд можно применять только 3 команды.
    de: Für 1 Initiative darf ein Anführer Befehle mit Pfeife oder Horn geben. Aus der Liste der Signalbefehle dürfen nur 3 Befehle benutzt werden.
    fr: Pour 1 Initiative, un Chef peut donner des ordres au sifflet ou au clairon. Seuls 3 ordres de la liste des signaux peuvent être utilisés.
  related: [mb-signal-range, mb-signal-commands, mb-initiative]

- id: mb-signal-range
  section: signals
  lines: [41, 43]
  title:
    en: Range of whistle and bugle
    ru: Дальность свистка и горна
    de: Reichweite von Pfeife und Horn
    fr: Portée du sifflet et du clairon
  text:
    en: A whistle carries 24 inches, and a bugle covers the whole table. The order affects all units within range.
    ru: Свисток слышен на 24 дюйма, а горн слышен на всём столе. Приказ действует на все подразделения в пределах слышимости.
    de: Eine Pfeife reicht 24 Zoll weit, ein Horn über den ganzen Tisch. Der Befehl wirkt auf alle Einheiten in Reichweite.
    fr: Un sifflet porte à 24 pouces, et un clairon couvre toute la table. L'ordre touche toutes les unités à portée.
  related: [mb-signals, mb-signal-commands]

- id: mb-signal-commands
  section: signals
  lines: [44, 47]
  title:
    en: Signal commands
    ru: Сигнальные команды
    de: Signalbefehle
    fr: Ordres par signal
  text:
    en: 'A whistle or bugle gives these commands. Halt: stay in place. Advance: move forward, towards the enemy. Rally: gather around the Leader. Retreat: move away from the enemy.'
    ru: 'Свистком или горном подают такие команды. «Стоять»: замереть на месте. «Вперёд»: наступать в сторону противника. «Сбор»: собраться возле Лидера. «Отступление»: уходить прочь от противника.'
    de: 'Pfeife oder Horn geben diese Befehle. „Halt“: an Ort und Stelle bleiben. „Vorwärts“: auf den Feind zu vorrücken. „Sammeln“: sich um den Anführer scharen. „Rückzug“: sich vom Feind weg bewegen.'
    fr: 'Le sifflet ou le clairon donnent ces ordres. « Halte » : rester sur place. « En avant » : avancer vers l''ennemi. « Ralliement » : se rassembler autour du Chef. « Retraite » : s''éloigner de l''ennemi.'
  related: [mb-signals, mb-signal-range]
