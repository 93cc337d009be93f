show: none
rows:
- {id: infantry, name: {en: Any other unit, ru: Любой другой отряд, de: Jede andere Einheit, fr: Toute autre unité}}
- {id: artillery, name: {en: Ordnance, ru: Артиллерия, de: Artilleriewaffe, fr: Arme d’artillerie}}
