# Queen Amalia's gifts, named to suit each class: the spell Åpne, one more defence, or one more attack.
dverg: {open: Bergnøkkelen, defence: Granitthjelmen, attack: Tordenøksa}
kriger: {open: Porthansken, defence: Løveskjoldet, attack: Solsverdet}
tyv: {open: Sølvdirken, defence: Skyggekappa, attack: Månedolken}
alv: {open: Eikenøkkelen, defence: Løvkappa, attack: Stjernebuen}
prest: {open: Gullbjella, defence: Englekappa, attack: Morgenhammeren}
magiker: {open: Trylleringen, defence: Regnbuehatten, attack: Gniststaven}
