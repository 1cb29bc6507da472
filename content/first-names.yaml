# Common first names. The recogniser finds a new player's name more easily, and spells it right, if it is here.
first_names: >-
  Ada Agnes Aksel Alma Amalie Anders Andreas Anna Anne Astrid Aurora Bjørn Eirik Elias Ella Ellinor
  Emil Emilie Emma Erik Eva Filip Frida Geir Hanna Hans Hedda Henrik Hilde Håkon Ida Ingrid Isak
  Iver Jakob Jan Jens Johan Johannes Jonas Julie Kaja Kari Kasper Knut Kristian Kristin Lars Lea Leo
  Liam Linnea Lise Liv Ludvig Lukas Magnus Maja Mamma Maria Marie Marit Markus Marte Martin Mathias
  Mia Mikkel Morten Nils Noah Nora Ola Olav Ole Oliver Olivia Oskar Pappa Per Petter Pål Sara Selma
  Sigrid Silje Sindre Siri Sofie Solveig Sverre Thea Theo Thomas Tiril Tobias Tor Tuva Ulrik Vilde
  William
