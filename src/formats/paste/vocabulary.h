// The words of each term, folded as rv_take_letter folds them. English, Korean and Ukrainian are
// meant to be whole; other languages have the words that score sheets use. A word that is made of
// two or three of these, such as "blackname" or "흑돌", need not be listed.
#pragma once

// clang-format off
#define RV_VOCABULARY(ROW) \
    ROW(BLACK, "black b x dark pb 흑 흑돌 흑번 검정 검은 чорні чорних чорний чорними чорним ч " \
        "чёрные черные чёрных черных 黒 黑 黒番 黑方 先手 noir noirs schwarz negras negro nero zwart " \
        "svart czarne pretas") \
    ROW(WHITE, "white w o light pw 백 백돌 백번 흰 하양 білі білих білий білими білим б белые белых " \
        "白 白番 白方 後手 blanc blancs weiß weiss blancas blanco bianco wit vit białe brancas") \
    ROW(FILLER, "to is s the of it its a and by on in at has have with for now ran as total list " \
        "data str string sequence seq count please 이 가 의 은 는 을 를 로 으로 예요 이에요 입니다 요 " \
        "임 둘 했어요 했습니다 зараз за у в з і та на の です は aux au am ist las") \
    ROW(NAME, "name names player players nick nickname user username 이름 선수 플레이어 대국자 " \
        "гравець гравці імя ім'я игрок игроки 名前 対局者 joueur joueurs nom spieler jugador") \
    ROW(DISCS, "discs disks disc disk stones pieces points pts 돌 개 돌수 점 фішки фішок фішка очки " \
        "очок 石 石数 pions steine fichas") \
    ROW(SCORE, "score scores 점수 스코어 рахунок рахунком счёт счет スコア") \
    ROW(MOVES, "moves transcript kifu record history notation movetext pgn sgf ggf 기보 수순 " \
        "ходи ходів запис нотація ходы запись 棋譜 手順 棋谱 coups züge zuege jugadas movimientos " \
        "mosse zetten ruchy") \
    ROW(MOVE, "move m mv square sq coord coordinate cell 수 착수 좌표 위치 хід ходу клітинка поле " \
        "ход 手 着手 coup zug jugada mossa zet ruch") \
    ROW(TURN, "turn next play plays mover active stm 차례 다음 ходять ходить черга ходят 番 手番 " \
        "次 trait jouent juegan mueven turno") \
    ROW(SIDE, "side color colour 색 색깔 колір сторона цвет 色 couleur farbe") \
    ROW(START, "start starting initial init setup from 시작 초기 처음 початок початкова стартова " \
        "начальная 初期 開始") \
    ROW(BOARD, "board position pos diagram grid cells squares fen obf 판 배치 국면 보드 дошка " \
        "позиція доска позиция 盤面 局面 plateau brett stellung tablero") \
    ROW(FINAL, "final end ending ended current finished over termination reason status 최종 종료 끝 " \
        "현재 кінець кінцева фінальна фінальний завершено 終局") \
    ROW(EVENT, "event tournament competition tourney 대회 이벤트 турнір подія змагання турнир 大会 " \
        "tournoi turnier torneo") \
    ROW(DATE, "date year day when 날짜 일시 일자 연도 년도 дата рік год 日付 日時 année annee " \
        "datum jahr fecha año") \
    ROW(RESULT, "result outcome 결과 результат підсумок 結果 résultat resultat ergebnis resultado") \
    ROW(WIN, "win wins won winner 승 승리 승자 перемогли перемога переможець виграли перемагають " \
        "победили победитель 勝ち 勝者 gagne gagnant gewinnt sieger ganador") \
    ROW(LOSE, "lose loses lost loss loser 패 패배 패자 програли поразка 負け") \
    ROW(DRAW, "draw drawn tie tied 무승부 нічия ничья 引き分け nulle remis empate") \
    ROW(RESIGN, "resign resigns resigned resignation 기권 불계 здалися здався здалася здача " \
        "сдались 投了 abandon aufgabe") \
    ROW(TIME, "time 시간 час часом время 時間") \
    ROW(TIMEOUT, "timeout timeup out 초과 вичерпали 時間切れ") \
    ROW(UNFINISHED, "unfinished ongoing progress 미완료 진행 중 не триває") \
    ROW(VERSUS, "vs versus v against 대 проти против 対 contre gegen contra") \
    ROW(INDEX, "no nr num number n ply index idx step 번호 번 순번 순서 номер н 番号 手数") \
    ROW(GAME, "game games round match 대국 게임 경기 라운드 гра гри партія партії раунд тур партия " \
        "対局 partie spiel runde partida") \
    ROW(ID, "id uuid guid hash key token sig signature session ref 아이디 ідентифікатор") \
    ROW(SIZE, "size 크기 розмір") \
    ROW(RULES, "rules variant 규칙 правила варіант") \
    ROW(TEXT, "text message content body 메시지 내용 текст повідомлення") \
    ROW(REMARK, "note notes comment comments remark remarks annotation description best better " \
        "legal valid possible available last previous hint hints suggestion suggested " \
        "recommended alternative alternatives variation variations pv eval evaluation analysis " \
        "opening book rating elo theoretical stated flips flipped pass passes was were after " \
        "before not mistake 메모 비고 설명 코멘트 해설 최선 추천 가능한 마지막 직전 힌트 변화 변화도 평가 " \
        "오프닝 정석 쉼 뒤집은 примітка примітки нотатка нотатки коментар коментарі опис найкращий " \
        "кращий можливі останній підказка оцінка дебют рейтинг пропускають пропусків захоплено " \
        "після メモ 備考 コメント 最善 定石 commentaire kommentar")
// clang-format on
