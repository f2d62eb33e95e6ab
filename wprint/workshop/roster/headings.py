"""What a column's heading means, in seven languages."""

import re
import unicodedata
from enum import Enum, IntEnum
from typing import NamedTuple

from wprint.workshop.roster.rows import CELL_LENGTH

# NAME is the last name beside a FIRST, as “Nom” is, and the first beside a LAST, as “Nome” is.
Kind = Enum(
    "Kind", "FULL FIRST LAST NAME PARTICLE SECOND_LAST TABLE KEEPER ROLE STATUS ANSWER OTHER"
)
NAMES = frozenset({Kind.FULL, Kind.FIRST, Kind.LAST, Kind.NAME})


class Confidence(IntEnum):
    """How surely a column of names is about those who will come."""

    LESSER = 1  # “Buyer name”, “Legal name”
    VAGUE = 2  # “Participant”
    PLAIN = 3  # “Name”
    ATTENDEE = 4  # “Attendee name”


class Meaning(NamedTuple):
    kind: Kind
    confidence: Confidence = Confidence.PLAIN


def phrases(text: str) -> frozenset[str]:
    """Split text at its spaces. A hyphen joins the words of one phrase."""
    return frozenset(phrase.replace("-", " ") for phrase in text.split())


KEEPER_TITLES = phrases("""keeper croupier croupiere facilitator table-keeper game-master custode
    facilitateur facilitatrice animateur animatrice meneur meneuse facilitatore conduttore
    conduttrice spielleiter spielleiterin spielleitung crupier facilitador spelleider""")
_FILLER = phrases("""your the of and what is s please enter required will are you be votre vos ton
    quel quels est sont du de des d la le l et e es il tuo qual del della dei di ihr dein und der
    tu su y do da seu je uw en van""")
_ATTENDEE = phrases("""attendee participant player student pupil guest person people member joueur
    participante eleve stagiaire inscrit invite personne partecipante partecipanti giocatore
    giocatori studente studenti iscritto iscritti alunno teilnehmer teilnehmende schuler gast
    alumno alumna estudiante asistente aluno estudante deelnemer leerling""")
_LESSER = phrases("buyer purchaser billing acheteur payeur acquirente comprador legal preferred")
_VAGUE = phrases("""who nickname qui pseudo surnom identite comment-vous-appelez-vous soprannome
    comment-t-appelles come-ti-chiami wer quien quem""")
_STATUS = phrases("status statut etat stato estado situacao response reponse risposta antwort")
_HEADINGS = {
    Kind.FULL: """full-name fullname first-last-name first-last-names first-name-last-name
        last-name-first-name name-surname surname-name first-name-surname display-name nom-complet
        nom-prenom prenom-nom noms-prenoms nome-completo nome-cognome cognome-nome nominativo
        nominativi vollstandiger-name vor-nachname vorname-nachname name-vorname nachname-vorname
        nombre-completo nombre-apellidos nombre-apellido apellidos-nombre volledige-naam
        voor-achternaam""",
    Kind.FIRST: """first first-name first-names firstname name-first given-name given-names fname
        forename forenames prenom prenoms vorname rufname primeiro-nome nome-proprio voornaam
        roepnaam""",
    Kind.LAST: """last last-name last-names lastname name-last family-name surname surnames lname
        nom-famille nom-usage cognome cognomi nachname familienname apellido apellidos apellido-1
        primer-apellido apellido-paterno sobrenome apelido ultimo-nome achternaam familienaam""",
    Kind.NAME: "name names nom noms nome nomi namen nombre nombres nomes naam",
    Kind.PARTICLE: "tussenvoegsel tussenvoegsels voorvoegsel",
    Kind.SECOND_LAST: "segundo-apellido apellido-2 apellido-materno",
    Kind.TABLE: """table table-number table-no table-n table-name no-table n-table numero-table
        tavolo n-tavolo no-tavolo numero-tavolo tisch tisch-nr mesa tafel""",
    Kind.ROLE: "role ruolo rolle rol papel funcao",
    Kind.ANSWER: """rsvp attending attend can-attend coming can-come present presence presente
        venez-vous partecipi teilnahme zusage asistiras asistencia presenca aanwezig""",
    Kind.OTHER: """email mail email-address mail-address phone phone-number mobile id timestamp date
        age city town country address company company-name organisation organization school class
        group team ticket ticket-type order price notes comments courriel adresse adresse-mail
        telephone tel horodateur ville pays societe groupe classe billet tarif commentaire
        commentaires remarques telefono cellulare indirizzo indirizzo-email data eta citta azienda
        gruppo biglietto note telefon klasse datum correo correo-electronico telefone turma klas""",
}
_KINDS = {heading: kind for kind, headings in _HEADINGS.items() for heading in phrases(headings)}
_KINDS |= dict.fromkeys(KEEPER_TITLES, Kind.KEEPER)


def folded(text: str) -> str:
    """Reduce text to lower-case words, without accents or punctuation."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return " ".join(re.findall(r"[^\W_]+", bare))


def meaning_of(heading: str) -> Meaning | None:
    heading = re.sub(r"^(?:Q?\d+[.):]) ", "", heading[:CELL_LENGTH])  # a form's numbered question
    heading = re.sub(r"(?<=[a-z])(?=[A-Z])|[*:/_]in(?:nen)?\b|/a\b", " ", heading)
    return _meaning(heading) or ("(" in heading and _meaning(heading.partition("(")[0])) or None


def _meaning(heading: str) -> Meaning | None:
    words = [word for word in folded(heading).split() if word not in _FILLER]
    attendees = {word for word in words if word.removesuffix("s") in _ATTENDEE}
    rest = " ".join(word for word in words if word not in attendees and word not in _LESSER)
    if rest in _VAGUE or (attendees and not rest):
        return Meaning(Kind.FULL, Confidence.VAGUE)
    if rest not in _KINDS:
        return None if _STATUS.isdisjoint(words) or len(words) > 3 else Meaning(Kind.STATUS)
    if not _LESSER.isdisjoint(words):
        return Meaning(_KINDS[rest], Confidence.LESSER)
    return Meaning(_KINDS[rest], Confidence.ATTENDEE if attendees else Confidence.PLAIN)
