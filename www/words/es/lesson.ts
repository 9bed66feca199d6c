import type { PageWords } from "../en/page-index.js";

export const lesson: PageWords["lesson"] = {
  stop: "Parte de la lección",
  copy: "Copiar como HTML",
  copied: "Copiado. Pégalo en tu página, y cambia el texto y el orden a tu gusto.",
  rules: {
    title: "Las reglas",
    attacks:
      "Una reina ataca en su fila, su columna y sus dos diagonales. Solo las casillas claras son seguras.",
    puzzle: "El problema consiste en colocar 8 reinas sin que ninguna ataque a otra.",
    question: "¿Puede una solución tener dos reinas en una fila, o ninguna?",
    answer: "No. Dos se atacarían, y 8 reinas necesitan 8 filas. Así que cada fila tiene justo una.",
  },
  bruteForce: {
    title: "Fuerza bruta",
    plan: "El plan más simple: llenar todas las filas y solo entonces comprobar el tablero.",
    again: "Falla, así que movemos la última reina y volvemos a comprobar.",
    first: "La primera solución llega tras {invalid} tableros inválidos.",
    question: "¿Cuántos tableros comprobará en total?",
    answer: "{boards}: cada una de las 4 filas tiene 4 opciones. Solo {solutions} son soluciones.",
  },
  permutations: {
    title: "Una reina por línea",
    plan: "Tampoco se comparten columnas: a cada fila le ofrecemos solo las libres.",
    boards: "Quedan n! tableros; aquí, {boards}.",
    start: "Pero mira otra vez el principio. Estas dos reinas ya se atacan.",
    question: "¿Vale la pena terminar algún tablero que empiece así?",
    answer: "No. Más reinas nunca arreglan un ataque. Comprueba cada una al ponerla y retrocede pronto.",
  },
  dryRun: {
    title: "Una traza",
    place: "Vuelta atrás: pon una reina en la primera casilla segura de la fila.",
    test: "En la fila siguiente, prueba las casillas una a una.",
    take: "Esta es segura, así que la ocupamos. Pero mira qué deja a la fila de abajo.",
    stuck: "Todas las casillas de esa fila están atacadas. Es un callejón sin salida.",
    question: "¿Qué debe hacer ahora la búsqueda?",
    answer: "Retirar la última reina y probar su siguiente casilla. Eso es la vuelta atrás.",
  },
  stack: {
    title: "La pila",
    call: "Cada fila es una llamada a solve, que recuerda por dónde va en su fila.",
    returns: "Cuando una llamada agota sus casillas, termina. Aquí debe moverse hasta la primera reina.",
    found: "Una llamada sin filas por llenar ha hallado una solución, en el paso {step}.",
    question: "¿Qué profundidad puede alcanzar la pila?",
    answer: "Una llamada por cada una de las 4 filas, y otra que ve el tablero lleno. La memoria es O(n).",
  },
  tree: {
    title: "El árbol",
    nodes: "Cada nodo es un tablero, y sus hijos añaden una reina. La pila es el camino grueso.",
    pruning: "La búsqueda va en profundidad. Cada ✕ corta todos los tableros de debajo: es la poda.",
    whole: "En todo el árbol solo se ponen {placed} reinas.",
    question: "¿Cuántas se pondrían sin poda?",
    answer: "{placed}. Este es el árbol que recorre la fuerza bruta.",
  },
  testing: {
    title: "Probar una casilla",
    scan: "Al llenar por columnas, isSafe mira atrás por la fila y las diagonales: O(n) por prueba.",
    arrays: "Tres vectores recuerdan las líneas ocupadas, y una prueba son tres consultas.",
    question: "¿Por qué row + col identifica una diagonal?",
    answer: "Una fila más y una columna menos dan la misma suma. Señala una celda para ver su línea.",
  },
  cost: {
    title: "El coste",
    eight: "Con 8 reinas hay {placed} colocaciones para {solutions} soluciones.",
    twelve: "Con 12 reinas hay {placed}.",
    question: "Calcula a ojo las colocaciones en un tablero de lado 16.",
    answer: "{placed}. La poda ayuda muchísimo, y aun así el crecimiento es peor que exponencial.",
  },
  smarter: {
    title: "Búsquedas más listas",
    plain: "La vuelta atrás simple necesita {placed} colocaciones para su primera solución de 20 reinas.",
    forward:
      "La comprobación hacia delante vigila las filas libres y retrocede si una queda sin casillas seguras.",
    forwardCost: "Así bastan {placed} colocaciones.",
    order: "También podemos elegir qué fila llenar ahora.",
    question: "¿Qué es mejor: la fila con más casillas seguras o con menos?",
    answer: "Con menos (MRV): así un mal comienzo falla pronto. Entonces bastan {placed} colocaciones.",
    arcs: "La arcoconsistencia (MAC) sigue el orden de las filas, pero quita toda casilla que vaciaría otra. Colocaciones: {placed}.",
    local:
      "Mínimos conflictos nunca vuelve atrás. Llena el tablero y mueve las reinas atacadas. Colocaciones: {placed}.",
  },
  bug: {
    title: "Un error clásico",
    forgets: "Este programa quita una reina del tablero, pero olvida borrarla de los vectores.",
    refuses: "Ahora rechaza una casilla en un tablero vacío.",
    question: "¿Dará soluciones falsas o perderá las correctas?",
    answer: "Las pierde, y halla {solutions}. Lo que hagas antes de la llamada, deshazlo después.",
  },
  pattern: {
    title: "El esquema",
    choose: "Elegir: añade una pieza a la solución parcial, si no rompe ninguna regla.",
    recurse: "Recursión: resuelve el resto del problema del mismo modo.",
    undo: "Deshacer: retira la pieza y prueba la siguiente opción.",
    question: "¿Qué otros problemas tienen esta forma?",
    answer:
      "Los que se resuelven pieza a pieza y permiten descartar una solución parcial: sudokus, coloreado de mapas, horarios.",
  },
};
