// The .flow language. A file is cut into lines first, and each is parsed alone, so that a mistake
// in one cannot cause errors in the next. The lines between a route's braces are `routeCases`.
grammar Flow;

statement : (importType | result | chain | routeHeader | setting) EOF ;

importType  : IMPORT qualified (DOT STAR)? ;
result      : RESULT type ;
chain       : (START | targets) (ARROW targets)+ ;
routeHeader : ROUTE name (BY name)? LBRACE ;

routeCases : routeCase (COMMA? routeCase)* COMMA? EOF ;
routeCase  : label (COMMA label)* ARROW targets ;
label      : qualified | QUANTITY | STRING | DEFAULT ;

setting
    : RETRY name retryOption*
    | PAUSE name pauseOption*
    | LOOP name loopOption*
    | EACH name eachOption*
    | ERROR name exceptions? exit
    | (TIMEOUT | DELAY) name value
    | (JOIN | CANCEL_OTHERS | SUBFLOW | AT_MOST_ONCE) name
    ;

retryOption
    : exceptions
    | (ATTEMPTS | DELAY | FACTOR | MAX_DELAY | JITTER) value
    | (ONLY_IF | DELAY_FROM) name
    | (TIMEOUTS | OVERLAP) flag?
    ;
pauseOption : RESPONSE type | EXPIRES value | (CHECK | AUTO) name | exit ;
loopOption  : MAX value | PER name | exit ;
eachOption  : (OF | FALLBACK) name | PARALLELISM value ;

exceptions : ON type (COMMA type)* ;
exit       : ARROW targets ;
targets    : target | LPAREN target (COMMA target)* RPAREN ;
target     : name | END | FAIL ;
type       : qualified BRACKETS* ;
qualified  : part (DOT part)* ;
part       : identifier | START | END | FAIL ;
value      : QUANTITY | ID | STRING ;
flag       : TRUE | FALSE ;

// Quotes let a node be called "start", "end" or "fail".
name : identifier | STRING ;

identifier
    : ID | IMPORT | RESULT | ROUTE | BY | RETRY | PAUSE | LOOP | EACH | ERROR | TIMEOUT | DELAY
    | JOIN | CANCEL_OTHERS | SUBFLOW | AT_MOST_ONCE | ON | ATTEMPTS | FACTOR | MAX_DELAY | JITTER
    | ONLY_IF | DELAY_FROM | TIMEOUTS | OVERLAP | RESPONSE | EXPIRES | CHECK | AUTO | MAX | PER | OF
    | FALLBACK | PARALLELISM | TRUE | FALSE
    ;

START   : 'start' ;
END     : 'end' ;
FAIL    : 'fail' ;
DEFAULT : 'default' ;

IMPORT        : 'import' ;
RESULT        : 'result' ;
ROUTE         : 'route' ;
BY            : 'by' ;
RETRY         : 'retry' ;
PAUSE         : 'pause' ;
LOOP          : 'loop' ;
EACH          : 'each' ;
ERROR         : 'error' ;
TIMEOUT       : 'timeout' ;
DELAY         : 'delay' ;
JOIN          : 'join' ;
CANCEL_OTHERS : 'cancelOthers' ;
SUBFLOW       : 'subflow' ;
AT_MOST_ONCE  : 'atMostOnce' ;
ON            : 'on' ;
ATTEMPTS      : 'attempts' ;
FACTOR        : 'factor' ;
MAX_DELAY     : 'maxDelay' ;
JITTER        : 'jitter' ;
ONLY_IF       : 'onlyIf' ;
DELAY_FROM    : 'delayFrom' ;
TIMEOUTS      : 'timeouts' ;
OVERLAP       : 'overlap' ;
RESPONSE      : 'response' ;
EXPIRES       : 'expires' ;
CHECK         : 'check' ;
AUTO          : 'auto' ;
MAX           : 'max' ;
PER           : 'per' ;
OF            : 'of' ;
FALLBACK      : 'fallback' ;
PARALLELISM   : 'parallelism' ;
TRUE          : 'true' ;
FALSE         : 'false' ;

ARROW    : '->' ;
COMMA    : ',' ;
DOT      : '.' ;
STAR     : '*' ;
LPAREN   : '(' ;
RPAREN   : ')' ;
LBRACE   : '{' ;
RBRACE   : '}' ;
BRACKETS : '[]' ;

// A number or a duration. Its meaning is checked later, by the rules that annotations obey too.
QUANTITY : '-'? '.'? [0-9] (LETTER_OR_DIGIT | '.')* | 'P' [0-9DTHM]+ '.' [0-9]+ 'S' ;
ID       : LETTER LETTER_OR_DIGIT* ;
STRING   : '"' CHARACTER* '"' ;

BREAK   : [\n;] ;
COMMENT : ('#' | '//') ~[\n]* -> skip ;
SPACE   : [ \t\f\p{Zs}\u200B\u200E\u200F\uFEFF]+ -> skip ;

// No rule accepts these. They exist so that a message can name the mistake.
WRONG_ARROW   : SHAFT SHAFT? SHAFT? ' '? '>'+ | [\u2192\u21D2\u2794\u279C\u27A1\u27F6] ;
CURLY_STRING  : [\u2018-\u201F\u00AB\u00BB] ~[\n"\u2018-\u201F\u00AB\u00BB]* ["\u2018-\u201F\u00AB\u00BB]? ;
SINGLE_STRING : '\'' ~[\n']* '\''? ;
OPEN_STRING   : '"' CHARACTER* ;
BLOCK_COMMENT : '/*' .*? ('*/' | EOF) ;
UNKNOWN       : . ;

fragment SHAFT           : [-=~\u2010-\u2015\u2212] ;
fragment CHARACTER       : ~["\\\n] | '\\' ~[\n] ;
fragment LETTER          : [\p{L}\p{Nl}\p{Sc}\p{Pc}] ;
fragment LETTER_OR_DIGIT : LETTER | [\p{Nd}\p{Mn}\p{Mc}\u200C\u200D] ;
