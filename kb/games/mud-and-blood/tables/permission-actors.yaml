show: none
rows:
- {id: infantry, name: {en: Infantry, ru: Пехота, de: Infanterie, fr: Infanterie}}
- {id: rifleman, name: {en: Rifleman, ru: Стрелок, de: Schütze, fr: Fusilier}}
- {id: bomber, name: {en: Bomber, ru: Бомбист, de: Handgranatenwerfer, fr: Grenadier}}
- {id: trench-cleaner, name: {en: Trench Cleaner, ru: Траншейник, de: Grabenkämpfer, fr: Nettoyeur de tranchées}}
- {id: rifle-grenadier, name: {en: Rifle Grenadier, ru: Винтовочный гранатомётчик, de: Gewehrgrenadier, fr: Grenadier à fusil}}
- {id: sniper, name: {en: Sniper, ru: Снайпер, de: Scharfschütze, fr: Tireur d’élite}}
- {id: pioneer, name: {en: Pioneer, ru: Пионер, de: Pionier, fr: Pionnier}}
- {id: sentry, name: {en: Sentry, ru: Часовой, de: Wachposten, fr: Sentinelle}}
- {id: scout, name: {en: Scout, ru: Скаут, de: Späher, fr: Éclaireur}}
- {id: cavalry, name: {en: Cavalry, ru: Кавалерия, de: Kavallerie, fr: Cavalerie}}
- {id: machine-gun, name: {en: Machine gun, ru: Пулемёт, de: Maschinengewehr, fr: Mitrailleuse}}
- {id: artillery, name: {en: Artillery, ru: Артиллерия, de: Artillerie, fr: Artillerie}}
- {id: mortar, name: {en: Mortar, ru: Миномёт, de: Mörser, fr: Mortier}}
- {id: blind, name: {en: Blind, ru: Скрытые силы, de: Blind, fr: Blind}}
- {id: leader, name: {en: Leader, ru: Лидер, de: Anführer, fr: Chef}}
- {id: sergeant, name: {en: Sergeant, ru: Сержант, de: Feldwebel, fr: Sergent}}
- {id: corporal, name: {en: Corporal, ru: Капрал, de: Gefreiter, fr: Caporal}}
- {id: other, name: {en: Anyone else, ru: Кто-то другой, de: Jemand anderes, fr: Quelqu’un d’autre}}
