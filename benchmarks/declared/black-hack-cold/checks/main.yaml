- id: tbh-test
  title: {en: Whether an attribute test succeeds, ru: Удалась ли проверка характеристики, de: Ob eine Attributsprobe gelingt, fr: Réussite d'un test de caractéristique}
  clause: The core mechanic
  facts:
    stat: &stat
      whole: [1, 20]
      label: Attribute tested
      words: "stat, attribute, score, STR, DEX, CON, INT, WIS, CHA, strength, dexterity, constitution, intelligence, wisdom, charisma, характеристика, сила, ловкость, телосложение, выносливость, интеллект, мудрость, харизма, СИЛ, ЛОВ, ТЕЛ, ИНТ, МУД, ХАР, Attribut, Wert, Stärke, Geschick, Geschicklichkeit, Konstitution, Intelligenz, Weisheit, ST, GE, KO, caractéristique, carac, force, FOR, dextérité, sagesse, SAG, charisme"
    rolls:
      whole: [1, 20]
      list: 2
      label: The d20 rolled, or both
      words: "roll, rolled, die, dice, d20, threw, got, came up, бросок, выпало, выбросил, выкинул, кинул, кубик, на кубике, Wurf, Würfe, gewürfelt, würfle, Würfel, W20, jet, dé, dés, fait, lancé, obtenu, obtiens"
    edge: &edge
      choice: {plain: Plain roll, advantage: Advantage, disadvantage: Disadvantage}
      default: plain
      label: Advantage or disadvantage
      words:
        plain: "straight roll, обычный бросок, normale Probe, test normal"
        advantage: "advantage, adv, преимущество, Vorteil, avantage"
        disadvantage: "disadvantage, disadv, encumbered, помеха, перегружен, Nachteil, überladen, belastet, désavantage, encombré"
    level: &level
      whole: [1, 20]
      label: Character level
      words: "level, lvl, уровень, уровня, Stufe, niveau, niv"
    hd: &hd
      whole: [0, 20]
      default: 0
      label: Opponent's HD
      words: "HD, hit dice, КХ, костей хитов, TW, Trefferwürfel, DV, dés de vie"
    two_handed: &two
      default: false
      label: Two-handed weapon
      words:
        true: "two-handed, 2-handed, two hander, greatsword, greataxe, двуручный, двуручник, Zweihänder, Zweihandwaffe, zweihändig, Bidenhänder, à deux mains, espadon"
        false: "one-handed, 1-handed, одноручный, einhändig, Einhandwaffe, à une main"
    magic: &magic
      default: false
      label: Magic weapon
      words: "magic, magical, enchanted, волшебный, магический, зачарованный, magisch, verzaubert, magique, enchantée"
    plus: &plus
      whole: [1, 3]
      default: 1
      label: Bonus of the magic weapon
      words: "magic sword, magic weapon, weapon bonus, волшебный меч, магический меч, magisches Schwert, magische Waffe, épée magique, arme magique"
    spell: &spell
      whole: [0, 7]
      default: 0
      label: Level of the spell just cast
      words: "spell, spell level, level spell, заклинание, уровень заклинания, Zauber, Zauberstufe, Zauber der Stufe, sort, sort de niveau"
    banishing: &banishing
      default: false
      label: Banishing undead
      words: "banish, banishing, turn undead, изгнание, изгоняю, изгнать, bannen, banne, vertreiben, bannir, bannis, bannissement"
    symbol: &symbol
      default: false
      label: Holy symbol
      words: "holy symbol, святой символ, священный символ, heiliges Symbol, symbole sacré"
    role: &role
      choice: {warrior: Warrior, thief: Thief, cleric: Cleric, conjurer: Conjurer}
      label: Class
      words:
        warrior: "warrior, fighter, воин, воительница, Krieger, Kriegerin, Kämpfer, guerrier, guerrière"
        thief: "thief, rogue, вор, воровка, плут, Dieb, Diebin, Schurke, voleur, voleuse"
        cleric: "cleric, priest, жрец, жрица, клирик, Kleriker, Klerikerin, Priester, clerc, prêtre"
        conjurer: "conjurer, wizard, mage, колдун, маг, заклинатель, волшебник, Zauberer, Magier, Beschwörer, conjureur, conjureuse, magicien"
    armor: &armor
      choice: {unarmored: No armor, gambeson: Gambeson, leather: Leather, chain: Chain mail, plate: Plate and mail}
      default: unarmored
      label: Armor worn
      words:
        unarmored: "no armor, no armour, unarmored, без доспеха, без брони, ohne Rüstung, keine Rüstung, sans armure, aucune armure"
        gambeson: "gambeson, padded, гамбезон, стёганка, стёганый, поддоспешник, Steppwams, Wams, gambison, jaque"
        leather: "leather, кожаный, кожанка, кожа, Leder, Lederrüstung, cuir"
        chain: "chain, chain mail, chainmail, кольчуга, Kettenhemd, Kette, Kettenrüstung, cotte de mailles, cotte"
        plate: "plate, plate & mail, plate and mail, plate mail, латы, латный, Platte, Plattenrüstung, Plattenpanzer, plaques, plaques et mailles, harnois"
    shield: &shield
      choice: {unshielded: No shield, small: Small shield, large: Large shield}
      default: unshielded
      label: Shield carried
      words:
        unshielded: "no shield, without a shield, без щита, ohne Schild, kein Schild, sans bouclier, pas de bouclier"
        small: "small shield, buckler, малый щит, маленький щит, баклер, kleiner Schild, petit bouclier"
        large: "large shield, big shield, большой щит, großer Schild, grand bouclier"
    combat: &combat
      default: false
      label: A roll to attack or to avoid damage
      words: "attack, hit, swing, shoot, defend, dodge, avoid damage, атака, атакую, бью, попал, попасть, защищаюсь, уклоняюсь, Angriff, greife an, treffen, Treffer, ausweichen, verteidigen, attaque, touche, toucher, esquive, défense"
  rules:
  - &start
    set: {added: 0, target: stat}
  - &undead
    if: banishing
    clause: Banishing undead
    set: {added: added + required(hd)}
    step: "The undead's HD go on the roll: {signed(added)}."
  - &holy
    if: banishing and symbol
    clause: Armor proficiency
    set: {target: target + 2}
    step: "The holy symbol raises WIS to {target}."
  - &powerful
    if: not banishing and hd > 1 and hd > level
    clause: Powerful opponents
    set: {added: added + hd - level}
    step: "The opponent outranks you by {hd - level}, which goes on the roll."
  - &heavy
    if: two_handed
    clause: Two handed weapons
    set: {added: added + 2}
    step: A two-handed weapon puts 2 on the roll.
  - &enchanted
    if: magic or stated(plus)
    clause: Magic items
    set: {target: target + plus}
    step: "The magic weapon raises the attribute to {target}."
  - &cast
    if: spell > 0
    clause: Spellcasting
    set: {added: added + spell}
    step: "The spell's level puts {spell} on the roll."
  - &untrained
    if: combat and (armor != "unarmored" or shield != "unshielded") and ((role == "conjurer") or (role == "cleric" and armor == "plate") or (role == "thief" and (armor in ["chain", "plate"] or shield == "large")))
    clause: Armor proficiency
    set: {added: 'added + (8 if armor == "plate" else 6 if armor == "chain" else 4 if armor == "leather" else 2 if armor == "gambeson" else 0) + (4 if shield == "large" else 2 if shield == "small" else 0)'}
    step: "Armor outside the class list puts its points on the roll: {signed(added)} in all."
  - if: len(rolls) == 0 or (edge != "plain" and len(rolls) < 2)
    ask: Give the d20, or both of them with advantage or disadvantage.
    fact: rolls
  - if: edge == "plain" and len(rolls) > 1
    ask: Were the two dice rolled with advantage or with disadvantage?
    fact: edge
  - set: {kept: min(rolls) if edge == "advantage" else max(rolls)}
  - if: edge != "plain"
    clause: Advantage & disadvantage
    step: "{edge}: the {kept} counts."
  - if: kept + added < target
    headline: Success
    allow: "{kept + added} is below {target}: the test succeeds."
  - headline: Failure
    forbid: "{kept + added} is not below {target}: the test fails."
  examples:
  - {ask: "I got a 4 on my Intelligence check and have INT 7. Did I succeed?", given: {stat: 7, rolls: [4]}}
  - {ask: "My level 6 hero attacks a giant with 8 HD. Strength 17, rolled 16, do I hit?", given: {stat: 17, rolls: [16], level: 6, hd: 8, combat: true}}
  - {ask: "Rolled 3 and 19 with disadvantage against my Wisdom of 16, does the test pass?", given: {stat: 16, rolls: [3, 19], edge: disadvantage}}
  - {ask: "Cleric in plate attacks with a two-handed maul: STR 16, roll 5. Is it a success?", given: {stat: 16, rolls: [5], role: cleric, armor: plate, two_handed: true, combat: true}}
  - {ask: "У меня Телосложение 15, выпало 11. Я прошёл проверку?", given: {stat: 15, rolls: [11]}}
  - {ask: "Атакую с преимуществом, выпало 7 и 18, Ловкость 9. Это успех, я попал?", given: {stat: 9, rolls: [7, 18], edge: advantage, combat: true}}
  - {ask: "Ich habe Intelligenz 13 und eine 17 gewürfelt. Ist die Probe geschafft?", given: {stat: 13, rolls: [17]}}
  - {ask: "Gelingt mein Angriff mit Vorteil, wenn ich 12 und 5 würfle und Stärke 8 habe?", given: {stat: 8, rolls: [12, 5], edge: advantage, combat: true}}
  - {ask: "Mon jet donne 6 et j'ai 10 en Charisme, est-ce que le test est réussi ?", given: {stat: 10, rolls: [6]}}
  - {ask: "Je veux bannir une momie de 6 DV avec mon symbole sacré, Sagesse 15, j'ai fait 9. Ça passe ?", given: {stat: 15, rolls: [9], hd: 6, banishing: true, symbol: true}}

- id: tbh-test-odds
  title: {en: The odds of an attribute test, ru: Шансы проверки характеристики, de: Die Chance einer Attributsprobe, fr: Probabilité d'un test de caractéristique}
  clause: The core mechanic
  facts:
    stat: *stat
    edge: *edge
    level: *level
    hd: *hd
    two_handed: *two
    magic: *magic
    plus: *plus
    spell: *spell
    banishing: *banishing
    symbol: *symbol
    role: *role
    armor: *armor
    shield: *shield
    combat: *combat
    failing:
      default: false
      asked: true
      label: The chance of failure is asked
      words: "fail, failing, failure, miss, провал, провалить, промахнуться, scheitern, misslingt, Fehlschlag, rater, échouer, échec"
  rules:
  - *start
  - *undead
  - *holy
  - *powerful
  - *heavy
  - *enchanted
  - *cast
  - *untrained
  - if: edge != "plain"
    clause: Advantage & disadvantage
    step: "{edge}: one of two d20 counts."
  - if: failing
    chance: (lowest(2, 20) if edge == "advantage" else highest(2, 20) if edge == "disadvantage" else d20) + added >= target
    say: "The test fails with {chance}."
  - chance: (lowest(2, 20) if edge == "advantage" else highest(2, 20) if edge == "disadvantage" else d20) + added < target
    say: "The test succeeds with {chance}."
  examples:
  - {ask: "How likely is a Constitution 17 test to succeed?", given: {stat: 17}}
  - {ask: "What are my odds to hit an 8 HD chimera at level 6 with Strength 18 and advantage?", given: {stat: 18, hd: 8, level: 6, edge: advantage, combat: true}}
  - {ask: "Give me the chance of failing with Dexterity 8 and disadvantage.", given: {stat: 8, edge: disadvantage, failing: true}}
  - {ask: "Probability of passing Wisdom 12 after casting a level 4 spell?", given: {stat: 12, spell: 4}}
  - {ask: "Каковы мои шансы пройти проверку, если Телосложение 7?", given: {stat: 7}}
  - {ask: "Какая вероятность попасть двуручным мечом с помехой при Силе 17?", given: {stat: 17, two_handed: true, edge: disadvantage, combat: true}}
  - {ask: "Wie wahrscheinlich gelingt mir eine Probe mit Konstitution 8?", given: {stat: 8}}
  - {ask: "Welche Chance habe ich mit Nachteil, wenn mein Charisma 17 ist?", given: {stat: 17, edge: disadvantage}}
  - {ask: "J'ai 18 en Intelligence, quelles sont mes chances de réussir avec avantage ?", given: {stat: 18, edge: advantage}}
  - {ask: "Au niveau 2, quelle probabilité de toucher un ogre de 4 DV avec 11 en Force ?", given: {stat: 11, level: 2, hd: 4, combat: true}}

- id: tbh-armor
  title: {en: Armor points, ru: Очки брони, de: Rüstungspunkte, fr: Points d'armure}
  clause: Armor points
  facts:
    armor: *armor
    shield: *shield
    magic:
      <<: *magic
      label: Magic armor
  rules:
  - set: {points: '8 if armor == "plate" else 6 if armor == "chain" else 4 if armor == "leather" else 2 if armor == "gambeson" else 0'}
    step: "{armor}: {points}."
  - if: magic
    clause: Magic items
    set: {points: points * 2}
    step: "Magic doubles it: {points}."
  - value: points + (4 if shield == "large" else 2 if shield == "small" else 0)
    say: "{shield}: {value} armor points in all."
  examples:
  - {ask: "I wear plate and hold a small shield. How many armor points have I got?", given: {armor: plate, shield: small}}
  - {ask: "What AP does an enchanted gambeson provide?", given: {armor: gambeson, magic: true}}
  - {ask: "How much armor do I get from chainmail with no shield?", given: {armor: chain, shield: unshielded}}
  - {ask: "Armor point total for someone with only a small shield?", given: {shield: small}}
  - {ask: "На мне гамбезон, в руке большой щит. Сколько у меня очков брони?", given: {armor: gambeson, shield: large}}
  - {ask: "Сколько брони дают зачарованные латы?", given: {armor: plate, magic: true}}
  - {ask: "Ich trage ein magisches Kettenhemd, wie viele Rüstungspunkte sind das?", given: {armor: chain, magic: true}}
  - {ask: "Wie viel RP habe ich mit Gambeson und kleinem Schild?", given: {armor: gambeson, shield: small}}
  - {ask: "Je porte du cuir et un petit bouclier, ça me fait combien de points d'armure ?", given: {armor: leather, shield: small}}
  - {ask: "Combien de PA apporte un grand bouclier ?", given: {shield: large}}

- id: tbh-carry
  title: {en: Whether you can carry so many items, ru: Можно ли нести столько предметов, de: Ob man so viele Gegenstände tragen kann, fr: Peut-on porter autant d'objets}
  clause: Encumbrance
  facts:
    strength: {whole: [1, 20], label: Strength, words: "STR, strength, сила, СИЛ, Stärke, ST, force, FOR"}
    items: {whole: [0, 99], label: Items carried, words: "items, things, objects, pieces of gear, предметы, предметов, вещи, вещей, Gegenstände, Sachen, Dinge, objets, choses"}
    backpack: {default: false, label: Backpack, words: "backpack, rucksack, рюкзак, ранец, sac à dos"}
    load:
      choice: {free: Without penalty, most: At all}
      default: most
      asked: true
      label: What is asked
      words:
        free: "without being encumbered, unencumbered, without penalty, no penalty, without disadvantage, no issues, без перегруза, без штрафа, без помехи, ohne Belastung, unbelastet, ohne belastet zu sein, ohne überladen zu sein, ohne Abzug, ohne Nachteil, sans être encombré, sans malus, sans pénalité, sans désavantage"
        most: "at all, even encumbered, with a penalty, вообще, в принципе, со штрафом, с перегрузом, überhaupt, mit Abzug, mit Nachteil, même encombré, avec malus, tout court, au maximum"
  let:
    extra: 2 if backpack else 0
  rules:
  - if: backpack
    clause: Armor proficiency
    step: The backpack holds 2 more.
  - if: items <= strength + extra
    allow: "Up to {strength + extra} items bring no penalty."
  - if: load == "free"
    forbid: "More than {strength + extra} items encumber you."
  - if: items <= 2 * strength
    allow: You can carry them, but are encumbered.
  - if: items <= 2 * (strength + extra)
    undecided: The book does not say whether a backpack raises the upper limit.
  - forbid: That is over twice your Strength.
  examples:
  - {ask: "My Strength is 17. Can I carry 18 items without being encumbered?", given: {strength: 17, items: 18, load: free}}
  - {ask: "Is it possible at all to haul 27 things with STR 14?", given: {strength: 14, items: 27, load: most}}
  - {ask: "I have a backpack, 7 items and STR 5. May I carry that with no penalty?", given: {strength: 5, items: 7, backpack: true, load: free}}
  - {ask: "Can a character with Strength 16 carry 35 items?", given: {strength: 16, items: 35}}
  - {ask: "У меня Сила 15 и рюкзак. Могу ли я нести 17 предметов без перегруза?", given: {strength: 15, items: 17, backpack: true, load: free}}
  - {ask: "Получится вообще унести 31 вещь, если Сила 14?", given: {strength: 14, items: 31, load: most}}
  - {ask: "Meine Stärke ist 7. Kann ich 6 Gegenstände ohne Belastung tragen?", given: {strength: 7, items: 6, load: free}}
  - {ask: "Darf man mit Stärke 18 überhaupt 33 Sachen schleppen?", given: {strength: 18, items: 33, load: most}}
  - {ask: "J'ai 16 en Force, est-ce que je peux porter 19 objets sans être encombré ?", given: {strength: 16, items: 19, load: free}}
  - {ask: "Puis-je transporter 10 objets avec 5 en FOR, même encombré ?", given: {strength: 5, items: 10, load: most}}

- id: tbh-damage
  title: {en: The damage of an attack, ru: Урон от атаки, de: Der Schaden eines Angriffs, fr: Dégâts d'une attaque}
  clause: Attacking, defending & damage
  facts:
    role: *role
    rolls:
      whole: [1, 8]
      list: 2
      label: Damage die rolled, or both
      words: "damage die, damage roll, rolled, roll, die, dice, d4, d6, d8, кубик урона, на кубике, выпало, выбросил, бросок, Schadenswürfel, Schadenswurf, gewürfelt, würfle, W4, W6, W8, dé de dégâts, jet de dégâts, dé, dés, obtenu"
    unarmed:
      default: false
      label: Unarmed or improvising
      words: "unarmed, improvised, fist, punch, bare hands, без оружия, кулак, голыми руками, импровизированное, waffenlos, unbewaffnet, Faust, improvisiert, à mains nues, sans arme, poing, improvisée"
    two_handed: *two
    magic: *magic
    plus: *plus
    critical:
      default: false
      label: Critical hit
      words: "crit, critical, natural 1, nat 1, крит, критический, kritisch, Krit, critique"
    behind:
      default: false
      label: Attack from behind
      words: "from behind, backstab, in the back, сзади, в спину, со спины, von hinten, hinterrücks, de dos, dans le dos, par derrière"
    level: *level
  let:
    stab: behind and role == "thief"
    sides: (6 if unarmed else 8) if role == "warrior" else 4 if role == "conjurer" or unarmed else 6
    bonus: (2 if two_handed else 0) + (plus if magic or stated(plus) else 0) * (2 if stab else 1) + (level if stab else 0)
  rules:
  - if: unarmed and role == "conjurer" and not critical
    clause: Conjurer
    value: 1
    say: A conjurer with no proper weapon deals 1.
  - if: unarmed and role == "conjurer"
    undecided: A critical hit doubles dice, and this attack rolls none.
  - if: len(rolls) != (2 if stab else 1)
    ask: Give the one damage die, or both for a thief who strikes from behind.
    fact: rolls
  - if: stated(role) and max(rolls) > sides
    invalid: "This attack rolls a d{sides}."
    fact: rolls
  - if: (critical and bonus > 0) or (stab and two_handed)
    undecided: The book does not say how these additions combine.
  - if: two_handed
    clause: Two handed weapons
    step: A two-handed weapon adds 2.
  - if: magic or stated(plus)
    clause: Magic items
    step: "The magic weapon adds {plus} a die."
  - if: stab
    clause: Thief
    step: "From behind, the thief adds the level: {level}."
  - if: critical
    clause: Critical damage
    value: 2 * sum(rolls)
    say: "The critical hit doubles the roll: {value} damage."
  - value: sum(rolls) + bonus
    say: "{value} damage."
  examples:
  - {ask: "My fighter rolled a 2 on the damage die with a greatsword. How much damage does he deal?", given: {role: warrior, rolls: [2], two_handed: true}}
  - {ask: "Level 7 thief backstabs and rolls 1 and 3. What is the damage?", given: {role: thief, level: 7, behind: true, rolls: [1, 3]}}
  - {ask: "What damage does my wizard do with a punch?", given: {role: conjurer, unarmed: true}}
  - {ask: "Total damage for a cleric with a +2 magic weapon who rolled 1?", given: {role: cleric, magic: true, plus: 2, rolls: [1]}}
  - {ask: "Сколько урона нанесёт вор из лука, если на кубике выпало 2?", given: {role: thief, rolls: [2]}}
  - {ask: "У воина крит, кубик урона показал 3. Какой получается урон?", given: {role: warrior, critical: true, rolls: [3]}}
  - {ask: "Wie viel Schaden macht meine Klerikerin, wenn der Schadenswürfel 3 zeigt?", given: {role: cleric, rolls: [3]}}
  - {ask: "Mein Kämpfer hat mit dem Bidenhänder eine 4 gewürfelt. Wie hoch ist der Schaden?", given: {role: warrior, two_handed: true, rolls: [4]}}
  - {ask: "Combien de dégâts inflige mon conjureur au bâton avec 3 au dé ?", given: {role: conjurer, rolls: [3]}}
  - {ask: "Coup critique de ma guerrière, le dé de dégâts donne 4. Ça fait combien de dégâts ?", given: {role: warrior, critical: true, rolls: [4]}}
