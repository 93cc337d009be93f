# Five model-written checks. The words are in four languages; the benchmark also tries the English ones alone.
- id: tbh-modifiers
  part: true
  facts:
    stat:
      whole: [1, 25]
      label: The attribute tested
      words: >-
        stat, attribute, score, STR, DEX, CON, INT, WIS, CHA, strength, dexterity, constitution, intelligence, wisdom, charisma,
        характеристика, стат, сила, ловкость, телосложение, выносливость, интеллект, мудрость, харизма, СИЛ, ЛОВ, ЛВК, ТЕЛ, ИНТ, МУД, МДР, ХАР,
        Attribut, Wert, Stärke, Geschick, Geschicklichkeit, Konstitution, Intelligenz, Weisheit, STÄ, GES, KON, WEI,
        caractéristique, carac, force, dextérité, sagesse, charisme, FOR, SAG
    level: {whole: [1, 20], label: The character's level, optional: true, words: "level, lvl, уровень, уровня, Stufe, niveau, niv"}
    hd: {whole: [1, 20], label: The opponent's HD, optional: true, words: "HD, hit dice, КХ, КЗ, ХД, кости хитов, TW, Trefferwürfel, DV, dés de vie"}
    advantage: {label: Advantage, default: false, words: "advantage, adv, преимущество, Vorteil, avantage, avantagé"}
    disadvantage:
      label: Disadvantage
      default: false
      words: "disadvantage, disadv, encumbered, overloaded, помеха, недостаток, перегружен, Nachteil, überladen, belastet, désavantage, désavantagé, encombré, surchargé"
    two_handed: &two-handed
      label: Two-handed weapon
      default: false
      words:
        true: >-
          two handed, two hander, 2h, greatsword, greataxe, both hands, двуручный, двуручник, двуруч, Zweihänder, Zweihandwaffe, zweihändig, Zweihand,
          Bidenhänder, deux mains, espadon
        false: one handed, одноручный, einhändig, Einhandwaffe, une main
    magic_weapon: &magic-weapon
      label: Magic weapon
      default: false
      words:
        true: magic, magical, enchanted, магический, волшебный, зачарованный, magisch, verzaubert, magique, enchanté
        false: mundane, немагический, nichtmagisch
    banishing: {label: Banishing undead, default: false, words: "banish, turn undead, изгнание, изгонять, изгнать, bannen, verbannen, vertreiben, bannir, repousser"}
    holy_symbol: {label: Holy symbol, default: false, words: "holy symbol, символ, Symbol, symbole"}
    thief_task:
      label: A class feature that gives Advantage
      default: false
      words: >-
        from behind, backstab, trap, lock, climb, sneak, silently, listen, со спины, сзади, ловушка, замок, карабкается, лезет, крадётся, von hinten, Falle, Schloss,
        klettern, schleichen, par derrière, dans le dos, piège, serrure, crocheter, grimper, escalader
    thief: {label: A Thief, default: false, words: "thief, rogue, вор, воровка, Dieb, Diebin, voleur, voleuse"}
  rules:
  - set: {added: 0, target: stat, better: advantage or (thief and thief_task)}
  - if: hd != none and banishing
    clause: Banishing undead
    set: {added: hd}
    step: "Banishing adds the creature's HD to the roll: +{hd}."
  - if: hd != none and not banishing
    clause: Powerful opponents
    rules:
    - if: level == none
      ask: What level is the character?
      fact: level
    - set: {added: "max(0, hd - level)"}
      step: "HD {hd} against level {level} adds {added} to the roll."
  - if: two_handed
    clause: Two handed weapons
    set: {added: added + 2}
    step: A two-handed weapon adds 2 to the roll.
  - if: magic_weapon
    clause: Magic items
    set: {target: target + 1}
    step: A magic weapon adds 1 to the attribute.
  - if: banishing and holy_symbol
    set: {target: target + 2}
    step: A holy symbol adds 2 to WIS.
  - if: better and disadvantage
    clause: Advantage & disadvantage
    undecided: The text does not say what happens with both Advantage and Disadvantage.

- id: tbh-test
  title: Whether an attribute test succeeds
  clause: The core mechanic
  facts:
    rolls: {whole: [1, 20], list: 2, label: The d20 as rolled, words: "roll, rolled, d20, die, выпало, бросок, выбросил, gewürfelt, Wurf, würfle, jet, dé, obtenu, fait"}
  rules:
  - use: tbh-modifiers
  - if: len(rolls) != (2 if better or disadvantage else 1)
    ask: One die is rolled, or two with Advantage or Disadvantage. What did they show?
    fact: rolls
  - set: {result: (min(rolls) if better else max(rolls)) + added}
  - if: result < target
    headline: Success
    allow: "{result} is below {target}."
  - headline: Failure
    forbid: "{result} is not below {target}."
  examples:
  - {ask: "My STR is 14 and I rolled a 9. Do I pass?", given: {stat: 14, rolls: [9]}}
  - {ask: "DEX 12, the d20 shows exactly 12, is the test a success?", given: {stat: 12, rolls: [12]}}
  - {ask: "Wisdom test with advantage, got 17 and 6, my WIS is 10. Did I make it?", given: {stat: 10, rolls: [17, 6], advantage: true}}
  - {ask: "Level 2 warrior with 15 Strength attacks a 5 HD ogre and rolls 13. Does he hit?", given: {stat: 15, rolls: [13], level: 2, hd: 5}}
  - {ask: "I swing my two-handed axe, STR 13, the die comes up 11. Is that a hit?", given: {stat: 13, rolls: [11], two_handed: true}}
  - {ask: "Our cleric tries to banish 3 HD ghouls with WIS 14 and rolls a 10, does it work?", given: {stat: 14, rolls: [10], hd: 3, banishing: true}}
  - {ask: "Ловкость 11, с помехой выпало 4 и 15. Проверка пройдена?", given: {stat: 11, rolls: [4, 15], disadvantage: true}}
  - {ask: "Бью волшебным мечом, сила 12, на кубике 12. Я попал?", given: {stat: 12, rolls: [12], magic_weapon: true}}
  - {ask: "Ich habe Konstitution 9 und würfle eine 8, ohne Nachteil. Ist die Probe geschafft?", given: {stat: 9, rolls: [8], disadvantage: false}}
  - {ask: "J'ai 13 en DEX et je fais 16 au d20 pour esquiver. Mon test est réussi ?", given: {stat: 13, rolls: [16]}}

- id: tbh-test-odds
  title: Chance to pass an attribute test
  clause: The core mechanic
  facts:
    failing: {label: The chance to fail, default: false, asked: true, words: "fail, miss, провал, провалить, промах, scheitern, misslingt, verfehlen, échouer, échec, rater"}
  rules:
  - use: tbh-modifiers
  - if: better
    clause: Advantage & disadvantage
    chance: (lowest(2, 20) + added < target) != failing
  - if: disadvantage
    clause: Advantage & disadvantage
    chance: (highest(2, 20) + added < target) != failing
  - chance: (d20 + added < target) != failing
  examples:
  - {ask: "What are my odds of passing a test with STR 14?", given: {stat: 14}}
  - {ask: "DEX 11 with advantage, what's the chance to succeed on the d20?", given: {stat: 11, advantage: true}}
  - {ask: "How likely is a level 1 character with 12 Strength to hit a 4 HD monster?", given: {stat: 12, level: 1, hd: 4}}
  - {ask: "Chance to fail a CON test at 9?", given: {stat: 9, failing: true}}
  - {ask: "My warrior attacks with a two-handed sword and has a strength of 16. Probability that he hits?", given: {stat: 16, two_handed: true}}
  - {ask: "My thief (DEX 15) picks a lock, what is the chance I roll under it?", given: {stat: 15, thief: true, thief_task: true}}
  - {ask: "Какой шанс пройти проверку мудрости 13 с помехой?", given: {stat: 13, disadvantage: true}}
  - {ask: "Wie hoch ist die Chance, eine Probe mit Intelligenz 10 zu bestehen, ohne Vorteil?", given: {stat: 10, advantage: false}}
  - {ask: "Stufe 3, Stärke 15, Gegner mit 6 TW: wie wahrscheinlich treffe ich?", given: {stat: 15, level: 3, hd: 6}}
  - {ask: "Quelle est la probabilité de réussir un test avec 8 en Charisme ?", given: {stat: 8}}

- id: tbh-armor
  title: Armor points of worn armor and shield
  clause: Armor points
  facts:
    armor:
      table: armor
      label: Armor worn
      words:
        none: no armor, no armour, unarmored, без доспеха, без брони, ohne Rüstung, keine Rüstung, sans armure, pas d'armure
        gambeson: gambeson, padded, гамбезон, стёганка, стёганый, поддоспешник, Gambeson, Steppwams, gambison, gambeson
        leather: leather, кожаный, кожа, кожанка, Leder, Lederrüstung, cuir
        chain: chain, chain mail, chainmail, кольчуга, Kettenhemd, Kettenrüstung, Kette, cotte de mailles, mailles
        plate: >-
          plate, plate mail, plate and mail, латы, латный, латы с кольчугой, латы и кольчуга, Platte, Plattenrüstung, Plattenpanzer, Platte und Kette, plates, plaques, harnois,
          plates et mailles
    shield:
      choice: {none: No shield, small: Small shield, large: Large shield, magic: A magic shield}
      default: none
      words:
        none: no shield, without shield, without a shield, без щита, ohne Schild, kein Schild, sans bouclier, pas de bouclier
        small: small shield, buckler, малый щит, маленький щит, небольшой щит, kleiner Schild, petit bouclier
        large: large shield, big shield, tower shield, большой щит, großer Schild, grand bouclier
        magic: >-
          magic shield, magic small shield, magic large shield, small magic shield, large magic shield, магический щит, волшебный щит, магический большой щит,
          магический малый щит, magischer Schild, magischer großer Schild, magischer kleiner Schild, bouclier magique, petit bouclier magique, grand bouclier magique
    magic:
      label: The armor is magic
      default: false
      words: {true: "magic, magical, enchanted, магический, волшебный, зачарованный, magisch, verzaubert, magique, enchanté", false: "mundane, немагический, nichtmagisch"}
  rules:
  - if: shield == "magic"
    clause: Magic items
    undecided: The text does not say whether a magic shield counts as Magic Armor.
  - set: {points: 'cell("armor", armor, "points")'}
    step: "{armor}: {points}."
  - if: magic
    clause: Magic items
    set: {points: points * 2}
    step: "Magic doubles that: {points}."
  - if: shield != "none"
    set: {points: points + (2 if shield == "small" else 4)}
    step: "With the shield: {points}."
  - value: points
    say: "{value} Armor Points."
  examples:
  - {ask: "How many armor points does leather give?", given: {armor: leather}}
  - {ask: "I wear chain mail and carry a large shield. What's my total AP?", given: {armor: chain, shield: large}}
  - {ask: "My level 3 warrior found magic plate, how many armor points is that?", given: {armor: plate, magic: true}}
  - {ask: "gambeson plus small shield, how much armor do I have", given: {armor: gambeson, shield: small}}
  - {ask: "No armor, just a small shield: how much damage can I absorb?", given: {armor: none, shield: small}}
  - {ask: "Our cleric is in plate and mail with no shield, it isn't magical. Armor points?", given: {armor: plate, shield: none, magic: false}}
  - {ask: "Сколько очков брони дают кольчуга и малый щит?", given: {armor: chain, shield: small}}
  - {ask: "На воре зачарованный кожаный доспех. Сколько у него брони?", given: {armor: leather, magic: true}}
  - {ask: "Wie viele Rüstungspunkte habe ich mit Lederrüstung und großem Schild?", given: {armor: leather, shield: large}}
  - {ask: "Je porte un gambison et un grand bouclier, combien de points d'armure ?", given: {armor: gambeson, shield: large}}

- id: tbh-carry
  title: Whether a character can carry a load unencumbered
  clause: Encumbrance
  facts:
    strength: {whole: [1, 25], label: STR, words: "STR, strength, сила, СИЛ, Stärke, STÄ, force, FOR"}
    items: {whole: [0, 100], label: Items carried, words: "items, things, objects, предметов, вещей, Gegenstände, Sachen, Dinge, objets"}
    backpack: {label: A backpack, default: false, words: "backpack, rucksack, рюкзак, Rucksack, sac à dos"}
  rules:
  - set: {limit: strength + (2 if backpack else 0)}
  - if: items > limit
    headline: Encumbered
    forbid: "{items} items are more than the {limit} that can be carried freely."
  - headline: Not encumbered
    allow: "Up to {limit} items can be carried freely."
  examples:
  - {ask: "Can I carry 12 items with STR 10 without being encumbered?", given: {strength: 10, items: 12}}
  - {ask: "Strength 9, a backpack and 11 things. Am I still unencumbered?", given: {strength: 9, items: 11, backpack: true}}
  - {ask: "My level 2 thief has 8 STR and is hauling 8 items, is that ok with no penalty?", given: {strength: 8, items: 8}}
  - {ask: "no backpack, 15 items, my strength is 14, can I carry it all freely", given: {strength: 14, items: 15, backpack: false}}
  - {ask: "With a STR of 13 can my cleric take 7 pieces of loot and move normally?", given: {strength: 13, items: 7}}
  - {ask: "Сила 11, несу 13 предметов в рюкзаке. Могу идти без перегруза?", given: {strength: 11, items: 13, backpack: true}}
  - {ask: "Можно ли нести 16 вещей при силе 12 без штрафа?", given: {strength: 12, items: 16}}
  - {ask: "Kann ich mit Stärke 7 noch 9 Gegenstände tragen, ohne überladen zu sein?", given: {strength: 7, items: 9}}
  - {ask: "Mein Krieger hat STR 16 und schleppt 17 Sachen im Rucksack. Geht das unbelastet?", given: {strength: 16, items: 17, backpack: true}}
  - {ask: "Avec 10 en Force, je peux porter 10 objets sans être encombré ?", given: {strength: 10, items: 10}}

- id: tbh-damage
  title: Damage that a character's attack deals
  clause: [Critical damage, "Attacking, defending & damage"]
  facts:
    rolls: {whole: [1, 12], list: 2, label: The damage dice as rolled, words: "damage, damage die, damage roll, d4, d6, d8, урон, кубик урона, Schaden, Schadenswürfel, Schadenswurf, dégâts, dé de dégâts"}
    attack_roll: {whole: [1, 20], optional: true, label: The d20 of the attack, words: "to hit, attack roll, d20, natural, nat, на атаку, на попадание, бросок атаки, Angriffswurf, natürliche, jet d'attaque, pour toucher, naturel"}
    critical: {label: A critical hit, default: false, words: "crit, critical, крит, критический, kritisch, Krit, critique"}
    two_handed: *two-handed
    magic_weapon: *magic-weapon
    from_behind: {label: A Thief attacks from behind, default: false, words: "from behind, backstab, со спины, сзади, в спину, von hinten, hinterrücks, par derrière, dans le dos"}
    level: {whole: [1, 20], label: The character's level, words: "level, lvl, уровень, уровня, Stufe, niveau, niv"}
  rules:
  - if: len(rolls) != (2 if from_behind else 1)
    ask: One damage die is rolled, or two by a Thief from behind. What did they show?
    fact: rolls
  - set: {damage: sum(rolls), extra: (2 * len(rolls) if two_handed else 0) + (len(rolls) if magic_weapon else 0) + (level if from_behind else 0)}
  - if: critical or attack_roll == 1
    rules:
    - if: extra > 0 and from_behind
      undecided: The text does not say whether the Thief's level is doubled too.
    - set: {damage: 2 * (damage + extra)}
    - value: damage
      say: "A 1 on the attack doubles the damage: {value}."
  - value: damage + extra
    say: "{value} damage."
  examples:
  - {ask: "I hit and rolled 5 for damage with my two-handed sword. How much do I deal?", given: {rolls: [5], two_handed: true}}
  - {ask: "Natural 1 to hit, the damage die shows 6. Total damage?", given: {rolls: [6], attack_roll: 1}}
  - {ask: "My warrior rolls a 3 on his d8 with a magic axe, how much damage does the orc take?", given: {rolls: [3], magic_weapon: true}}
  - {ask: "Level 4 thief attacks from behind and rolls 2 and 5. What's the damage?", given: {rolls: [2, 5], from_behind: true, level: 4}}
  - {ask: "attack roll was 9, no crit, ordinary mace, I got a 4 on the d6, how much damage", given: {rolls: [4], attack_roll: 9, critical: false}}
  - {ask: "I rolled a 1 on my attack and then 7 damage, what does it come to?", given: {rolls: [7], attack_roll: 1}}
  - {ask: "Крит! На уроне выпало 4. Сколько урона я наношу?", given: {rolls: [4], critical: true}}
  - {ask: "Воин бьёт волшебным двуручником, на d8 выпало 6. Какой урон?", given: {rolls: [6], two_handed: true, magic_weapon: true}}
  - {ask: "Ich treffe mit dem Zweihänder und würfle eine 2 für den Schaden. Wie viel Schaden mache ich?", given: {rolls: [2], two_handed: true}}
  - {ask: "Je fais 1 au jet d'attaque et 3 au dé de dégâts. Combien de dégâts j'inflige ?", given: {rolls: [3], attack_roll: 1}}
