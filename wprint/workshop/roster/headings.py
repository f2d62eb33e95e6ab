"""What a column's heading means, in English, French or Italian."""

import re
import unicodedata
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from wprint.workshop.roster.rows import CELL_LENGTH


class ColumnKind(Enum):
    FULL_NAME = auto()
    FIRST_NAME = auto()
    LAST_NAME = auto()
    NAME = auto()  # “Nom” is the last name beside “Prénom”, “Nome” the first beside “Cognome”
    TABLE = auto()
    KEEPER = auto()
    ROLE = auto()
    STATUS = auto()
    OTHER = auto()


class Confidence(IntEnum):
    """How surely a column of names is about those who will come."""

    BUYER = auto()  # “Buyer name”
    VAGUE = auto()  # “Participant”
    PLAIN = auto()  # “Name”
    ATTENDEE = auto()  # “Attendee name”


class Meaning(NamedTuple):
    kind: ColumnKind
    confidence: Confidence = Confidence.PLAIN


def phrases(text: str) -> frozenset[str]:
    return frozenset(phrase.strip() for phrase in text.split(","))


NAMES = frozenset(
    {ColumnKind.FULL_NAME, ColumnKind.FIRST_NAME, ColumnKind.LAST_NAME, ColumnKind.NAME}
)
KEEPER_TITLES = phrases(
    """keeper, croupier, croupiere, facilitator, table keeper, game master, facilitateur,
    facilitatrice, animateur, animatrice, meneur, meneuse, facilitatore, custode, conduttore,
    conduttrice"""
)

_FILLER = phrases(
    """your, the, of, and, what, is, s, please, enter, required, votre, vos, ton, quel, quels,
    est, sont, du, de, des, d, la, le, l, et, e, es, il, tuo, qual, del, della, dei, di"""
)
_ATTENDEE = phrases(
    """attendee, attendees, participant, participants, player, players, student, students, guest,
    guests, person, people, member, members, participante, participantes, joueur, joueurs, eleve,
    eleves, stagiaire, stagiaires, inscrit, inscrits, invite, invites, personne, personnes,
    partecipante, partecipanti, giocatore, giocatori, studente, studenti, iscritto, iscritti"""
)
_BUYER = phrases("buyer, purchaser, billing, acheteur, payeur, acquirente")
_VAGUE = phrases(
    """who, nickname, qui, pseudo, surnom, identite, comment vous appelez vous,
    comment t appelles tu, chi, soprannome, come ti chiami"""
)
_HEADINGS = {
    ColumnKind.FULL_NAME: phrases(
        """full name, fullname, first last name, first last names, first name last name,
        last name first name, name surname, surname name, first name surname, nom complet,
        nom prenom, prenom nom, noms prenoms, nome completo, nome cognome, cognome nome,
        nominativo, nominativi"""
    ),
    ColumnKind.FIRST_NAME: phrases(
        """first, first name, first names, firstname, name first, given name, given names,
        forename, forenames, fname, prenom, prenoms"""
    ),
    ColumnKind.LAST_NAME: phrases(
        """last, last name, last names, lastname, name last, family name, surname, surnames,
        lname, nom famille, nom usage, cognome, cognomi"""
    ),
    ColumnKind.NAME: phrases("name, names, nom, noms, nome, nomi"),
    ColumnKind.TABLE: phrases(
        """table, table number, table no, table n, table name, no table, n table, numero table,
        tavolo, n tavolo, no tavolo, numero tavolo"""
    ),
    ColumnKind.KEEPER: KEEPER_TITLES,
    ColumnKind.ROLE: phrases("role, ruolo"),
    ColumnKind.STATUS: phrases(
        """status, order status, ticket status, registration status, statut, statut commande,
        etat, stato, stato ordine"""
    ),
    ColumnKind.OTHER: phrases(
        """email, mail, email address, mail address, phone, phone number, mobile, id, timestamp,
        date, age, city, town, country, address, company, company name, organisation,
        organization, school, group, team, ticket, ticket type, order, price, notes, comments,
        courriel, adresse, adresse mail, telephone, tel, horodateur, ville, pays, societe, groupe,
        billet, tarif, commentaire, commentaires, remarques, telefono, cellulare, indirizzo,
        indirizzo email, data, eta, citta, azienda, gruppo, biglietto, note"""
    ),
}
_KINDS = {heading: kind for kind, headings in _HEADINGS.items() for heading in headings}


def folded(text: str) -> str:
    """Reduce text to lower-case words, without accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", bare))


def meaning_of(heading: str) -> Meaning | None:
    heading = re.sub(r"^(?:Q?\d+[.):]) ", "", heading[:CELL_LENGTH])  # a form's numbered question
    heading = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading)
    return _meaning(heading) or _meaning(heading.partition("(")[0])


def _meaning(heading: str) -> Meaning | None:
    words = [word for word in folded(heading).split() if word not in _FILLER]
    rest = " ".join(word for word in words if word not in _ATTENDEE and word not in _BUYER)
    is_attendee = not _ATTENDEE.isdisjoint(words)
    if rest in _VAGUE or (is_attendee and not rest):
        return Meaning(ColumnKind.FULL_NAME, Confidence.VAGUE)
    if rest not in _KINDS:
        return None
    if not _BUYER.isdisjoint(words):
        return Meaning(_KINDS[rest], Confidence.BUYER)
    return Meaning(_KINDS[rest], Confidence.ATTENDEE if is_attendee else Confidence.PLAIN)
