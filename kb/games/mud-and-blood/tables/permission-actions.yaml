show: none
columns: {assumes: ids, assumes_not: ids}
rows:
- id: extra-move
  name:
    en: an extra move on the Dynamic General card
    ru: дополнительное движение по карте «Динамичный генерал»
    de: eine zusätzliche Bewegung mit der Karte „Dynamischer General“
    fr: un mouvement de plus avec la carte « Général dynamique »
- id: leader-spots
  name:
    en: a Leader spotting with Initiative
    ru: обнаружение за Инициативу Лидера
    de: Aufklären mit der Initiative des Anführers
    fr: repérer avec l’Initiative du chef
  assumes: [has-initiative]
- id: command-several
  name:
    en: commanding several Groups or Formations
    ru: командование несколькими Группами или Формациями
    de: mehrere Gruppen oder Formationen befehligen
    fr: commander plusieurs groupes ou formations
  assumes: [has-initiative]
- id: adjust-fire
  name:
    en: a Leader adjusting a firing Group’s dice
    ru: поправка Лидера к кубам стреляющей Группы
    de: als Anführer die Würfel einer feuernden Gruppe anpassen
    fr: pour un chef ajuster les dés d’un groupe qui tire
  assumes: [has-initiative]
- id: start-assault
  name:
    en: a Leader sending a Group into close combat
    ru: приказ Лидера Группе идти в ближний бой
    de: als Anführer eine Gruppe in den Nahkampf schicken
    fr: pour un chef lancer un groupe au corps à corps
  assumes: [has-initiative]
- id: add-melee-dice
  name:
    en: a Leader adding dice to a Group’s close combat
    ru: добавление Лидером кубов в ближнем бою
    de: als Anführer Würfel zum Nahkampf hinzugeben
    fr: pour un chef ajouter des dés au corps à corps
  assumes: [has-initiative]
- id: order-to-wait
  name:
    en: ordering a Group to wait and fire later in the turn
    ru: приказ «Ожидать» для огня позже в этом ходу
    de: eine Gruppe warten und später im Zug feuern lassen
    fr: faire attendre un groupe pour tirer plus tard dans le tour
  assumes: [has-initiative]
  assumes_not: [formation]
- id: fire-after-waiting
  name:
    en: opening fire after an order to wait
    ru: открыть огонь после приказа «Ожидать»
    de: nach dem Befehl zu warten das Feuer eröffnen
    fr: ouvrir le feu après l’ordre d’attendre
  assumes_not: [later-turn]
- {id: command-a-regiment, name: {en: commanding a regiment, ru: командование полком, de: ein Regiment befehligen, fr: commander un régiment}}
- id: signal
  name:
    en: giving an order by whistle or bugle
    ru: приказ свистком или горном
    de: einen Befehl mit Pfeife oder Horn geben
    fr: donner un ordre au sifflet ou au clairon
  assumes: [has-initiative]
- id: repeat-action
  name:
    en: spending both Action Dice on the same action
    ru: потратить оба КД на одно и то же действие
    de: beide Aktionswürfel für dieselbe Aktion nutzen
    fr: dépenser les deux dés d’action pour la même action
- id: improve-with-second-die
  name:
    en: improving a roll with the second Action Die
    ru: улучшить бросок вторым КД
    de: einen Wurf mit dem zweiten Aktionswürfel verbessern
    fr: améliorer un jet avec le second dé d’action
- {id: act-as-rifleman, name: {en: acting as a Rifleman, ru: действовать как стрелок, de: als Schütze handeln, fr: agir en fusilier}}
- {id: throw-grenades, name: {en: throwing grenades, ru: метать гранаты, de: Handgranaten werfen, fr: lancer des grenades}}
- id: grenades-in-melee
  name:
    en: taking the grenade bonus in close combat
    ru: бонус за гранаты в рукопашной
    de: den Granatenbonus im Nahkampf nutzen
    fr: profiter des grenades au corps à corps
- id: fire-rifle-grenades
  name:
    en: firing grenades from a rifle
    ru: стрелять гранатами из винтовки
    de: Granaten mit dem Gewehr verschießen
    fr: tirer des grenades au fusil
- id: target-leader
  name:
    en: firing at a Leader in particular
    ru: стрелять именно в Лидера
    de: gezielt auf einen Anführer schießen
    fr: viser un chef en particulier
- id: sniper-moves-in-group
  name:
    en: a Sniper moving in a Group as a Rifleman
    ru: движение снайпера в Группе как стрелка
    de: als Scharfschütze wie ein Schütze in der Gruppe mitgehen
    fr: pour un tireur d’élite suivre un groupe comme fusilier
  assumes_not: [acts-as-sniper]
- {id: build, name: {en: building, ru: строить, de: bauen, fr: construire}}
- id: sentry-acts
  name:
    en: a Sentry spotting, firing, raising the alarm or going back
    ru: обнаружение, огонь, тревога или возврат часового
    de: als Wachposten aufklären, feuern, Alarm geben oder zurückkehren
    fr: pour une sentinelle repérer, tirer, donner l’alerte ou rentrer
  assumes_not: [left-post]
- id: sentry-strays
  name:
    en: a Sentry who has left his post doing anything but go back
    ru: любое действие покинувшего пост часового кроме возврата
    de: nach dem Verlassen des Postens etwas anderes tun als zurückzukehren
    fr: après avoir quitté son poste faire autre chose que rentrer
- {id: send-scout, name: {en: sending a Scout ahead, ru: выслать скаута вперёд, de: einen Späher vorausschicken, fr: envoyer un éclaireur en avant}}
- id: scout-goes-on
  name:
    en: a Scout going on beyond his Leader’s reach
    ru: движение скаута дальше за радиусом Лидера
    de: als Späher außerhalb der Reichweite des Anführers weitergehen
    fr: pour un éclaireur continuer hors de portée de son chef
- id: appoint-runner
  name:
    en: making any soldier of a Group a Runner
    ru: назначить вестовым любого солдата Группы
    de: einen beliebigen Soldaten der Gruppe zum Melder machen
    fr: faire d’un soldat du groupe une estafette
- id: runner-dawdles
  name:
    en: a Runner stopping or slowing on his way
    ru: остановка или замедление вестового в пути
    de: als Melder unterwegs anhalten oder langsamer gehen
    fr: pour une estafette s’arrêter ou ralentir en route
- {id: target-runner, name: {en: firing at a Runner, ru: стрелять по вестовому, de: auf einen Melder schießen, fr: tirer sur une estafette}}
- {id: place-dummy, name: {en: placing a dummy Blind, ru: выставить пустую карту скрытых сил, de: eine Attrappe auslegen, fr: poser un leurre}, assumes: [could-hide]}
- id: move-dummy
  name:
    en: moving or keeping a dummy Blind
    ru: двигать или оставить пустышку
    de: eine Attrappe bewegen oder liegen lassen
    fr: déplacer ou garder un leurre
  assumes_not: [spotted]
- id: declare-dice-late
  name:
    en: deciding after a roll how many dice go into the move
    ru: решать после броска сколько КД идёт на движение
    de: erst nach dem Wurf die Zahl der Bewegungswürfel festlegen
    fr: décider après le jet du nombre de dés de mouvement
- id: stop-short
  name:
    en: stopping short of the distance rolled
    ru: остановиться не пройдя всю выпавшую дистанцию
    de: vor dem Ende der gewürfelten Strecke anhalten
    fr: s’arrêter avant la distance obtenue
- id: dismount-free
  name:
    en: dismounting without spending an Action Die
    ru: спешиться не тратя КД
    de: ohne Aktionswürfel absitzen
    fr: mettre pied à terre sans dépenser de dé
- id: mount-free
  name:
    en: mounting without spending an Action Die
    ru: сесть в седло не тратя КД
    de: ohne Aktionswürfel aufsitzen
    fr: monter en selle sans dépenser de dé
- id: leave-horses
  name:
    en: leaving nobody with the horses
    ru: никого не оставить с лошадьми
    de: niemanden bei den Pferden lassen
    fr: ne laisser personne avec les chevaux
- id: cross-free
  name:
    en: crossing an obstacle at no cost
    ru: пересечь препятствие без затрат
    de: ein Hindernis ohne Kosten überqueren
    fr: franchir un obstacle sans rien perdre
- id: cross-high-with-one-die
  name:
    en: crossing a high obstacle with one Action Die
    ru: пересечь высокое препятствие за один КД
    de: ein hohes Hindernis mit einem Aktionswürfel überqueren
    fr: franchir un obstacle haut avec un seul dé
- id: enter-trench-free
  name:
    en: jumping into a trench at no cost
    ru: спрыгнуть в траншею не тратя КД
    de: kostenlos in einen Graben springen
    fr: sauter dans une tranchée sans dépenser de dé
- id: leave-trench-free
  name:
    en: climbing out of a trench at no cost
    ru: вылезти из траншеи не тратя КД
    de: kostenlos aus einem Graben klettern
    fr: sortir d’une tranchée sans dépenser de dé
- {id: spot, name: {en: trying to spot the enemy, ru: пытаться обнаружить врага, de: den Feind zu entdecken versuchen, fr: tenter de repérer l’ennemi}}
- id: signal-other-order
  name:
    en: signalling anything but halt, advance, rally or retreat
    ru: подать сигналом иную команду, чем «стоять», «вперёд», «сбор» или «отступление»
    de: etwas anderes als Halt, Vorwärts, Sammeln oder Rückzug signalisieren
    fr: signaler autre chose que halte, en avant, rassemblement ou retraite
- id: formation-gallops
  name:
    en: a cavalry Formation going to the gallop, which then breaks it up
    ru: переход конной Формации на галоп, после чего она распадается
    de: als Kavallerieformation in den Galopp gehen, wonach sie zerfällt
    fr: passer au galop en formation, ce qui la disloque ensuite
- id: cross-low-with-one-die
  name:
    en: crossing a low obstacle with one Action Die
    ru: пересечь низкое препятствие за один КД
    de: ein niedriges Hindernis mit einem Aktionswürfel überqueren
    fr: franchir un obstacle bas avec un seul dé
- id: leave-out-disagreement
  name:
    en: playing without the Disagreement card
    ru: играть без карты разногласий
    de: ohne die Karte „Uneinigkeit“ spielen
    fr: jouer sans la carte de désaccord
- id: leader-improves-spotting
  name:
    en: improving a spotting test with Initiative
    ru: улучшить тест на обнаружение за Инициативу
    de: einen Aufklärungstest mit Initiative verbessern
    fr: améliorer un test de repérage avec de l’Initiative
  assumes: [has-initiative]
- id: blind-ignores-terrain
  name:
    en: moving a Blind without terrain penalties
    ru: двигать скрытые силы без штрафов за местность
    de: ein Blind ohne Geländeabzüge bewegen
    fr: déplacer un Blind sans malus de terrain
- id: roll-dice-separately
  name:
    en: rolling the dice one by one over mixed terrain
    ru: бросать кубы по отдельности на разной местности
    de: bei wechselndem Gelände die Würfel einzeln werfen
    fr: lancer les dés un par un en terrain mixte
- id: sentry-on-leader-card
  name:
    en: activating a Sentry on a Leader’s card
    ru: активировать часового на карту Лидера
    de: einen Wachposten mit der Karte eines Anführers aktivieren
    fr: activer une sentinelle sur la carte d’un chef
- id: sentry-returns
  name:
    en: a Sentry who has left his post moving
    ru: движение часового после ухода с поста
    de: als Wachposten nach dem Verlassen des Postens ziehen
    fr: déplacer une sentinelle qui a quitté son poste
- id: keep-ammo-secret
  name:
    en: keeping it secret that a Group is out of ammunition
    ru: скрывать нехватку боеприпасов у Группы
    de: den Munitionsmangel einer Gruppe geheim halten
    fr: taire qu’un groupe est à court de munitions
- id: fire-to-the-rear
  name:
    en: firing straight to the rear without turning
    ru: стрелять назад без разворота
    de: ohne Drehung nach hinten feuern
    fr: tirer vers l’arrière sans pivoter
- id: signal-for-free
  name:
    en: giving a signal without spending Initiative
    ru: подать сигнал без траты Инициативы
    de: ein Signal geben ohne Initiative auszugeben
    fr: donner un signal sans dépenser d’Initiative
- {id: third-action, name: {en: spending a third Action Die, ru: потратить третий КД, de: einen dritten Aktionswürfel ausgeben, fr: dépenser un troisième dé d’action}}
- id: blind-uses-three-dice
  name:
    en: a Blind spending its three Action Dice
    ru: потратить три КД скрытых сил
    de: mit einem Blind alle drei Aktionswürfel nutzen
    fr: dépenser les trois dés d’action d’un Blind
- id: leader-moves-with-group
  name:
    en: a Leader moving along with his Group
    ru: движение Лидера вместе со своей Группой
    de: als Anführer mit der eigenen Gruppe ziehen
    fr: pour un chef se déplacer avec son groupe
- id: ignore-shock
  name:
    en: moving the full roll in spite of Shock
    ru: пройти всю дистанцию несмотря на ОШ
    de: trotz Schock die volle Strecke ziehen
    fr: parcourir tout le jet malgré le Choc
- id: act-before-runner-arrives
  name:
    en: activating a Group by Runner before he reaches it
    ru: активировать Группу через Вестового до того, как он до неё дойдёт
    de: eine Gruppe per Melder aktivieren, bevor er sie erreicht
    fr: activer un Groupe par Estafette avant qu’elle ne l’atteigne
- id: act-when-runner-arrives
  name:
    en: activating a Group as soon as the Runner reaches it
    ru: активировать Группу, как только Вестовой до неё дойдёт
    de: eine Gruppe aktivieren, sobald der Melder sie erreicht
    fr: activer un Groupe dès que l’Estafette l’atteint
- id: runner-on-leader-card
  name:
    en: a Runner acting on his own Leader’s card
    ru: Вестовому действовать на карту своего Лидера
    de: ein Melder handelt auf die Karte seines Anführers
    fr: une Estafette qui agit sur la carte de son Chef
- id: runner-on-other-leader-card
  name:
    en: a Runner acting on another Leader’s card
    ru: Вестовому действовать на карту чужого Лидера
    de: ein Melder handelt auf die Karte eines anderen Anführers
    fr: une Estafette qui agit sur la carte d’un autre Chef
- id: sentry-on-own-card
  name:
    en: a Sentry at his post moving apart from his Group on the Sentries or End of Turn card
    ru: Часовому на посту двигаться отдельно от Группы на карту Часовых или Конца хода
    de: ein Wachposten bewegt sich auf die Wachposten- oder Zugende-Karte getrennt von seiner Gruppe
    fr: une Sentinelle à son poste qui bouge sans son Groupe sur la carte Sentinelles ou Fin de tour
- id: signal-all-in-range
  name:
    en: one signal ordering every unit in its range
    ru: одним сигналом отдать приказ всем подразделениям в радиусе действия
    de: mit einem Signal allen Einheiten in Reichweite befehlen
    fr: commander d’un seul signal toutes les unités à portée
- id: signal-only-some
  name:
    en: leaving units in range out of a signal’s order
    ru: исключить из приказа по сигналу часть подразделений в радиусе действия
    de: Einheiten in Reichweite vom Befehl eines Signals ausnehmen
    fr: soustraire à un signal des unités qui sont à portée
- id: activate-at-end-of-turn
  name:
    en: activating on the End of Turn card a Group that has not been activated
    ru: активировать на карту Конец хода ещё не активированную Группу
    de: auf die Zugende-Karte eine noch nicht aktivierte Gruppe aktivieren
    fr: activer sur la carte Fin de tour un Groupe pas encore activé
- id: blind-moves-hidden
  name:
    en: moving a Blind without revealing it
    ru: двигать скрытые силы, не раскрывая их
    de: einen Blind bewegen, ohne ihn aufzudecken
    fr: déplacer un Blind sans le révéler
- id: declare-dice-first
  name:
    en: declaring before the roll how many dice go into the move
    ru: объявить до броска, сколько кубов идёт на движение
    de: vor dem Wurf ansagen, wie viele Würfel in die Bewegung gehen
    fr: annoncer avant le jet combien de dés vont au mouvement
